import { chunks, type Reader } from "@belay/store";
import { digestOf } from "../digest.ts";
import { type Passage, passages } from "../schema.ts";
import { mayRead, type Sensitivity } from "../vocabulary.ts";
import { readManifests } from "./graph.ts";
import { type DocumentImport, type DocumentManifest, isDocument, readImports } from "./imports.ts";
import { canonical } from "./versions.ts";

/** A passage of a canonical version. */
export type PlacedPassage = Passage & { document: DocumentImport; place: string };

export const passageId = (source: string, digest: string): string => digestOf("passage", source, digest);

/** Every version of each of these documents, oldest first. */
export async function versionsOf(reader: Reader, sources: readonly string[]): Promise<Map<string, DocumentImport[]>> {
  const versions: DocumentImport[] = [];
  for (const batch of chunks([...new Set(sources)], 1_000)) {
    versions.push(...(await readImports(reader, (query) => query.where("source", "in", batch))).filter(isDocument));
  }
  return Map.groupBy(versions, ({ source }) => source);
}

/** The place of each passage of these versions, by the passage's id. */
export async function placesIn(reader: Reader, documents: readonly DocumentImport[]): Promise<Map<string, string>> {
  const manifests = await readManifests<DocumentManifest>(
    reader,
    documents.map(({ id }) => id),
  );
  return new Map(
    documents.flatMap(({ id, source }) =>
      (manifests.get(id) ?? []).map(([digest, place]) => [passageId(source, digest), place]),
    ),
  );
}

/** Those of the passages that a canonical version has and the caller may read, in the order of `ids`. */
export async function currentPassages(
  reader: Reader,
  clearance: Sensitivity,
  ids: readonly string[],
): Promise<PlacedPassage[]> {
  const found = await reader.getMany(passages, ids);
  const versions = await versionsOf(
    reader,
    found.map(({ source }) => source),
  );
  const readable = [...versions.values()].map(canonical).filter(({ meta }) => mayRead(clearance, meta.sensitivity));
  const documents = new Map(readable.map((document) => [document.source, document]));
  const places = await placesIn(reader, readable);
  return found.flatMap(({ id, source, heading, text }) => {
    const [document, place] = [documents.get(source), places.get(id)];
    return document && place ? { id, source, heading, text, document, place } : [];
  });
}
