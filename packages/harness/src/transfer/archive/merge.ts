import type { Actor } from "@belay/contracts";
import { type Episode, episodes, memorySchema, type NewEpisode } from "@belay/memory";
import { type RecordKind, type Schema, type Transaction, vaultedValues } from "@belay/store";
import { redact } from "@belay/text";
import type { Project } from "../../project/project.ts";
import { projectSchemas } from "../../project/schemas.ts";
import type { ImportReport } from "../sources.ts";
import { takeEpisodes } from "../take-episodes.ts";
import { type Manifest, readRecords } from "./format.ts";
import { hasHistory, SETUP_KINDS } from "./restore.ts";

interface Archive {
  folder: string;
  manifest: Manifest;
}

async function copyKinds(tx: Transaction, { folder, manifest }: Archive, kinds: readonly RecordKind[]): Promise<void> {
  const comesAlong = (owner: unknown): boolean => kinds.some(({ name }) => String(owner).startsWith(`${name}/`));
  for (const kind of [...kinds, vaultedValues as RecordKind]) {
    for await (const page of readRecords(folder, manifest, kind)) {
      const known = new Set(
        (
          await tx.getMany(
            kind,
            page.map(({ id }) => id),
          )
        ).map(({ id }) => id),
      );
      const rows = page.filter((row) => !known.has(row.id) && (kind !== vaultedValues || comesAlong(row.owner)));
      await tx.insertMany(kind, `${kind.name}.import`, rows);
    }
  }
}

/** The export's live episodes that this project lacks, to be recorded afresh. A vaulted value stays with its old record. */
async function newEpisodes({ store }: Project, { folder, manifest }: Archive): Promise<NewEpisode[]> {
  const found: Episode[] = [];
  for await (const page of readRecords(folder, manifest, episodes)) {
    const known = new Set(
      (
        await store.getMany(
          episodes,
          page.map(({ id }) => id),
        )
      ).map(({ id }) => id),
    );
    found.push(...(page as Episode[]).filter((episode) => !known.has(episode.id) && episodes.searchable?.(episode)));
  }
  return found
    .sort((one, other) => one.seq - other.seq)
    .map(({ content, type, basis, at, author, session, ref, quote, file }) => ({
      ...{ content: redact(content), type, basis, at, author },
      ...{
        session: session ?? undefined,
        ref: ref ?? undefined,
        quote: quote ? redact(quote) : undefined,
        file: file ?? undefined,
      },
    }));
}

/**
 * Two histories cannot become one, so the export's log stays behind. A package that has no records here takes all of
 * its exported ones, with their ids. One that has records keeps them, and memory then gains the episodes alone.
 */
export async function merge(
  project: Project,
  caller: Actor,
  folder: string,
  manifest: Manifest,
): Promise<ImportReport> {
  const archive = { folder, manifest };
  const exported = ({ kinds }: Schema): RecordKind[] =>
    kinds.filter((kind) => manifest.kinds[kind.name] && !SETUP_KINDS.includes(kind));
  const lacking = await newEpisodes(project, archive);
  const inUse = await project.store.write(caller, async (tx) => {
    const used: Schema[] = [];
    for (const schema of projectSchemas) if (await hasHistory(tx, schema.kinds)) used.push(schema);
    await copyKinds(tx, archive, projectSchemas.filter((schema) => !used.includes(schema)).flatMap(exported));
    return used;
  });
  const total = manifest.kinds[episodes.name]?.records ?? 0;
  const added = inUse.includes(memorySchema) ? (await takeEpisodes(project, caller, lacking)).episodes : total;
  const left = [
    "audit log",
    ...inUse
      .flatMap(exported)
      .filter((kind) => kind !== episodes)
      .map(({ name }) => name),
  ];
  const note = `This project has a history of its own, so these were left out: ${left.join(", ")}. A new project takes everything.`;
  return { episodes: added, duplicates: total - added, notes: [note] };
}
