import { counted } from "@belay/text";
import type { Inbound } from "../graph/edges.ts";
import type { Graph, Table } from "../graph/graph.ts";
import { pagesOf, readPages, readShelf } from "../graph/shelf.ts";
import { FEED } from "../graph/versions.ts";
import { linkPages, recordPages, type SourceRecord } from "../schema.ts";

/** The ids on the pages of one import that another does not share. */
async function idsOnlyIn({ pages }: Graph, table: Table, other: Table): Promise<Set<string>> {
  const shared = new Set(pagesOf(other.manifest.records));
  const own = pagesOf(table.manifest.records).filter((page) => !shared.has(page));
  const ids = new Set<string>();
  for await (const page of readPages<SourceRecord>(pages, recordPages, own)) for (const { id } of page) ids.add(id);
  return ids;
}

/** What a person should know of a new import beyond its size: what it retires, what it leaves, and what it lacks. */
export async function remarksOn(table: Table, before: Graph, after: Graph): Promise<string[]> {
  const remarks: string[] = [];
  const earlier = before.tables.filter(({ source }) => source === table.source);
  const previous = earlier.find(({ origin }) => origin === table.origin) ?? earlier[0];
  if (previous) {
    const listed = await idsOnlyIn(after, table, previous);
    const absent = [...(await idsOnlyIn(after, previous, table))].filter((id) => !listed.has(id));
    const kept = (await after.records(absent)).size;
    if (absent.length > kept)
      remarks.push(`retires ${counted(absent.length - kept, "record")} that it no longer lists`);
    if (kept > 0 && table.origin !== FEED) {
      remarks.push(`keeps ${counted(kept, "record")} from ${previous.origin}, which --replace would retire`);
    }
  }
  const targets = await readShelf<Inbound>(after.pages, linkPages, table.manifest.inbound);
  const dangling = targets.length - (await after.records(targets.map(({ id }) => id))).size;
  if (dangling > 0) remarks.push(`refers to ${counted(dangling, "record")} not ingested yet`);
  return remarks;
}
