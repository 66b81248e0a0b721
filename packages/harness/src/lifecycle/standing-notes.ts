import type { ToolCall, ToolReply } from "@belay/contracts";
import { type Approval, commandLineOf } from "@belay/gate";
import { type Episode, standingNotes } from "@belay/memory";
import { clip, visible } from "@belay/text";
import { episodeLine, serveEpisodes } from "../episode-view.ts";
import type { Project } from "../project/project.ts";

const MAX_NOTES = 5;
const NOTE_BYTES = 400;
const MATCHED_BYTES = 4_000;

type Call = Pick<ToolCall, "tool" | "input">;

function notesOn({ store }: Project, call: Call, rule: string): Promise<Episode[]> {
  const text = commandLineOf(call) ?? `${call.tool} ${JSON.stringify(Object.values(call.input))}`;
  return standingNotes(store, `${rule} ${clip(text, MATCHED_BYTES)}`);
}

const forPerson = ({ content }: { content: string }): string => `Standing note: ${visible(clip(content, NOTE_BYTES))}`;

/** The pinned episodes that bear on a stalled call, as the person who decides it reads them. */
export async function describeStandingNotes(project: Project, { tool, input, rule }: Approval): Promise<string[]> {
  return (await notesOn(project, { tool, input: JSON.parse(input) }, rule)).slice(0, MAX_NOTES).map(forPerson);
}

/** Adds the pinned episodes that bear on an irreversible call: for the model, and for the person who is asked. */
export async function withStandingNotes(project: Project, call: ToolCall, reply: ToolReply): Promise<ToolReply> {
  const matching = await notesOn(project, call, reply.rule);
  const notes = await serveEpisodes(project, matching, MAX_NOTES);
  if (notes.length === 0) return reply;
  const left = matching.length > MAX_NOTES ? [`(${matching.length - MAX_NOTES} more: use recall)`] : [];
  const lines = [...notes.map((note) => episodeLine(note, NOTE_BYTES)), ...left];
  const shown = notes.map((note) => `\n${forPerson(note)}`);
  return {
    ...reply,
    context: ["<belay-recall>", "Standing notes that match this call:", ...lines, "</belay-recall>"].join("\n"),
    question: reply.question && reply.question + shown.join(""),
  };
}
