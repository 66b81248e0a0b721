import { parseInput, type ToolResult } from "@belay/contracts";
import { z } from "zod";
import type { Tool } from "../types.ts";

interface Definition<Input> extends Pick<Tool, "name" | "description" | "effect"> {
  input: z.ZodType<Input>;
  /** A string is a result that did not fail. */
  run(input: Input, signal: AbortSignal): Promise<string | ToolResult>;
}

/** A tool whose arguments are checked by the same schema that the model is shown. */
export function defineTool<Input>({ input, run, ...rest }: Definition<Input>): Tool {
  return {
    ...rest,
    inputSchema: z.toJSONSchema(input, { io: "input", target: "draft-7" }) as Tool["inputSchema"],
    async run(given, signal) {
      const result = await run(parseInput(input, given, `The input to ${rest.name}`), signal);
      return typeof result === "string" ? { output: result, failed: false } : result;
    },
  };
}
