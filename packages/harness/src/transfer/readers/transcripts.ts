import { type Actor, BelayError, type Host, type TranscriptEvent } from "@belay/contracts";
import { isEcho, type NewEpisode, recall } from "@belay/memory";
import type { Reader } from "@belay/store";
import { meaningfulWords } from "@belay/text";
import { readTranscript } from "../../transcripts.ts";
import { inPieces } from "./pieces.ts";

/** "Yes, go on" and "All done" tell a later session nothing. */
const FEWEST_WORDS = 2;

/** An echo is about as short as the memory that it says back, and that memory is among its best matches. */
const ECHO = { characters: 1_000, matches: 3 };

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

/** A session that ran under Belay repeats what it was given from memory, and that is no new episode. */
async function echoesMemory(reader: Reader, { content, basis }: NewEpisode): Promise<boolean> {
  if (basis === "human" || content.length > ECHO.characters) return false;
  const known = await recall(reader, content, { limit: ECHO.matches });
  return known.some((episode) => episode.content !== content && isEcho(content, episode.content));
}

export async function* readTranscripts(
  reader: Reader,
  files: readonly string[],
  host: Host,
  importer: Actor,
): AsyncGenerator<NewEpisode> {
  let turns = 0;
  for (const file of files) {
    for await (const speech of turnsIn(file, host)) {
      turns++;
      for (const episode of episodesOf(speech, host, importer))
        if (!(await echoesMemory(reader, episode))) yield episode;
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
