import type { ToolCall, ToolReply } from "@belay/contracts";
import { commandLineOf } from "@belay/gate";
import { standingNotes } from "@belay/memory";
import { clip, visible } from "@belay/text";
import { episodeLine, serveEpisodes } from "../episode-view.ts";
import type { Project } from "../project/project.ts";

const MAX_NOTES = 5;
const NOTE_BYTES = 400;
const MATCHED_BYTES = 4_000;

/** Adds the pinned episodes that bear on an irreversible call: for the model, and for the person who is asked. */
export async function withStandingNotes(project: Project, call: ToolCall, reply: ToolReply): Promise<ToolReply> {
  const text = commandLineOf(call) ?? `${call.tool} ${JSON.stringify(Object.values(call.input))}`;
  const matching = await standingNotes(project.store, `${reply.rule} ${clip(text, MATCHED_BYTES)}`);
  const notes = await serveEpisodes(project, matching, MAX_NOTES);
  if (notes.length === 0) return reply;
  const left = matching.length > MAX_NOTES ? [`(${matching.length - MAX_NOTES} more: use recall)`] : [];
  const lines = [...notes.map((note) => episodeLine(note, NOTE_BYTES)), ...left];
  const shown = notes.map(({ content }) => `\nStanding note: ${visible(clip(content, NOTE_BYTES))}`);
  return {
    ...reply,
    context: ["<belay-recall>", "Standing notes that match this call:", ...lines, "</belay-recall>"].join("\n"),
    question: reply.question && reply.question + shown.join(""),
  };
}
