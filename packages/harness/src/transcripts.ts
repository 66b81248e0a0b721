import type { Host, TranscriptEvent } from "@belay/contracts";
import { readJsonLines } from "./json-lines.ts";

/** What happened in a transcript that any of `hosts` wrote, in order. A file of another kind has no events. */
export async function* readTranscript(path: string, hosts: readonly Host[]): AsyncGenerator<TranscriptEvent> {
  const readers = await Promise.all(hosts.map((host) => host.transcriptReader()));
  for await (const { value } of readJsonLines(path, { growing: true })) {
    for (const read of readers) yield* read(value);
  }
}
