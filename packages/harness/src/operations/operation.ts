import { type Actor, parseInput } from "@belay/contracts";
import { z } from "zod";
import { requireOperator } from "../project/caller.ts";
import type { Project } from "../project/project.ts";

/** One thing that a user can do. The CLI, MCP and HTTP are all made from these. */
export interface Operation<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  /** The words of its command, joined by underscores. */
  name: string;
  description: string;
  /** An operator may call any operation, and an agent only an agent's. */
  caller: "agent" | "operator";
  /** Whether agents are offered it as a tool. Every tool costs them context, so few are. */
  tool?: boolean;
  /** Whether it reaches into this machine, by a path, a command or a model. Such an operation is never served over HTTP. */
  local?: boolean;
  input: Input;
  output: Output;
  run(project: Project, caller: Actor, input: z.output<Input>): Promise<z.output<Output>>;
}

/** Only infers the types of `run` from the schemas. */
export function defineOperation<Input extends z.ZodObject, Output extends z.ZodObject>(
  operation: Operation<Input, Output>,
): Operation<Input, Output> {
  return operation;
}

/** Runs an operation, once its caller and its input have been checked. */
export async function invoke<Output extends z.ZodObject>(
  operation: Operation<z.ZodObject, Output>,
  project: Project,
  caller: Actor,
  input: unknown,
): Promise<z.output<Output>> {
  const command = operation.name.replaceAll("_", " ");
  if (operation.caller === "operator") requireOperator(caller, `run "belay ${command}"`);
  return operation.run(project, caller, parseInput(operation.input, input, `The input to ${command}`));
}

/** The input of an operation on one thing. */
export const byId = z.strictObject({ id: z.string().min(1).max(200) });
