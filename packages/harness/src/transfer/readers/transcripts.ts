import { type Actor, BelayError, type Host, type TranscriptEvent } from "@belay/contracts";
import type { NewEpisode } from "@belay/memory";
import { meaningfulWords } from "@belay/text";
import { readTranscript } from "../../transcripts.ts";
import { inPieces } from "./pieces.ts";

/** "Yes, go on" and "All done" tell a later session nothing. */
const FEWEST_WORDS = 2;

type Speech = Extract<TranscriptEvent, { text: string }>;

/** Each prompt, and the last words of the answer to it. What the model says on its way there is mostly plans. */
async function* turnsIn(file: string, host: Host): AsyncGenerator<Speech> {
  let answer: Speech | undefined;
  for await (const event of readTranscript(file, [host])) {
    if (event.subagent || event.type === "result") continue;
    if (event.type === "prompt") yield* answer ? [answer, event] : [event];
    answer = event.type === "text" ? event : undefined;
  }
  if (answer) yield answer;
}

function episodesOf(speech: Speech, host: Host, importer: Actor): NewEpisode[] {
  const { type, text, at, session, branch } = speech;
  if (meaningfulWords(text.slice(0, 1_000)).length < FEWEST_WORDS) return [];
  // An agent can write a transcript, so one shows a person's words only when a person imports it.
  const isHuman = speech.type === "prompt" && speech.typed && importer.kind === "operator";
  return inPieces(text).map((content) => ({
    content,
    type: type === "prompt" ? "context" : "outcome",
    basis: isHuman ? "human" : "claimed",
    author: isHuman ? importer.name : type === "prompt" ? "prompt" : host.name,
    session: session || undefined,
    branch,
    at,
  }));
}

export async function* readTranscripts(
  files: readonly string[],
  host: Host,
  importer: Actor,
): AsyncGenerator<NewEpisode> {
  let turns = 0;
  for (const file of files) {
    for await (const speech of turnsIn(file, host)) {
      turns++;
      yield* episodesOf(speech, host, importer);
    }
  }
  if (turns === 0) {
    throw new BelayError(
      "input",
      "wrong-format",
      `There is no ${host.title} conversation in ${files[0]}. Check --from.`,
    );
  }
}
