import { z } from "zod";
import type { History } from "../history.ts";
import type { Tool } from "../types.ts";
import { defineTool } from "./define.ts";

/** Room for the line that says where to go on, so that a page is never itself cut. */
const FOOTER_LENGTH = 100;

export function fetchResultTool({ stored, resultLength }: History): Tool {
  return defineTool({
    name: "fetch_result",
    description: "Read a result that was too large to show whole, a page at a time.",
    effect: "none",
    input: z.object({ id: z.string(), offset: z.int().min(0).default(0).describe("In characters") }),
    async run({ id, offset }) {
      const text = stored.get(id);
      if (text === undefined) throw new Error(`There is no stored result "${id}".`);
      const end = offset + resultLength - FOOTER_LENGTH;
      const footer = end < text.length ? `\n[Go on from offset ${end}, of ${text.length}.]` : "";
      return text.slice(offset, end).toWellFormed() + footer;
    },
  });
}
