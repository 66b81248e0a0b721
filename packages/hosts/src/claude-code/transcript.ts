import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { TranscriptReader, TranscriptStep, Wiring } from "@belay/contracts";
import * as z from "zod/mini";
import { type Dialect, effectiveCall, isMadeUp } from "../protocol/dialect.ts";
import { OpenCalls, timeOf, transcriptsOf, wordsOf } from "../transcripts.ts";
import { userFolder } from "./files.ts";

const text = z.nullish(z.string());
const flag = z.nullish(z.boolean());

const blockSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.record(z.string(), z.unknown()) }),
  z.object({
    type: z.literal("tool_result"),
    tool_use_id: z.string(),
    content: z.optional(z.unknown()),
    is_error: flag,
  }),
]);

const lineSchema = z.object({
  type: z.enum(["user", "assistant"]),
  message: z.object({ content: z.union([z.string(), z.array(z.unknown())]) }),
  sessionId: text,
  timestamp: text,
  cwd: text,
  gitBranch: text,
  entrypoint: text,
  origin: z.nullish(z.object({ kind: text })),
  isSidechain: flag,
  isMeta: flag,
  isCompactSummary: flag,
  isApiErrorMessage: flag,
});

type Line = z.infer<typeof lineSchema>;
type Block = z.infer<typeof blockSchema>;

/** A project's folder is named after its path, cut at this length, with a hyphen for all but letters and digits. */
const FOLDER_NAME_LENGTH = 200;

export async function findTranscripts({ root, env }: Pick<Wiring, "root" | "env">): Promise<string[]> {
  const projects = join(userFolder(env), "projects");
  const prefix = root.replace(/[^a-zA-Z0-9]/g, "-").slice(0, FOLDER_NAME_LENGTH);
  const folders = (existsSync(projects) ? readdirSync(projects) : []).filter((name) => name.startsWith(prefix));
  return (await Promise.all(folders.map((name) => transcriptsOf(root, join(projects, name))))).flat();
}

export function transcriptReader(dialect: Dialect): TranscriptReader {
  const calls = new OpenCalls();
  const toolSteps = (block: Block): TranscriptStep[] => {
    if (block.type === "text") return [];
    if (block.type === "tool_result") return calls.close(block.tool_use_id, wordsOf(block.content), !!block.is_error);
    return calls.open(effectiveCall(dialect, { id: block.id, tool: block.name, input: block.input }));
  };
  return (value) => {
    const line = lineSchema.safeParse(value).data;
    if (!line) return [];
    const blocks = blocksOf(line);
    const setting = {
      session: line.sessionId ?? "",
      at: timeOf(line.timestamp),
      cwd: line.cwd ?? undefined,
      branch: line.gitBranch || undefined,
      subagent: !!line.isSidechain,
    };
    return [...speech(line, blocks), ...blocks.flatMap(toolSteps)].map((step) => ({ ...step, ...setting }));
  };
}

function blocksOf({ message: { content } }: Line): Block[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return content.flatMap((block) => blockSchema.safeParse(block).data ?? []);
}

function speech(line: Line, blocks: Block[]): TranscriptStep[] {
  if (line.isMeta || line.isCompactSummary || line.isApiErrorMessage) return [];
  const texts = blocks.flatMap((block) => (block.type === "text" && block.text.trim() ? [block.text] : []));
  if (line.type === "assistant") return texts.map((said) => ({ type: "text", text: said }));
  const own = texts.filter((said) => !isMadeUp(said) && !said.startsWith("[Request interrupted by user"));
  return own.length > 0 ? [{ type: "prompt", text: own.join("\n"), typed: isTyped(line) }] : [];
}

/** Releases that do not name a prompt's origin still name the program that took it. */
function isTyped({ isSidechain, origin, entrypoint }: Line): boolean {
  return !isSidechain && (origin ? origin.kind === "human" : entrypoint === "cli" || entrypoint === "claude-vscode");
}
