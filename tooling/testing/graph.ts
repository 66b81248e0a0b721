import { join } from "node:path";
import { auditJournal, logSize } from "@belay/audit";
import type { Actor } from "@belay/contracts";
import {
  type Explanation,
  explain,
  type IngestReport,
  ingestPath,
  listEntities,
  type PathOptions,
  type Sensitivity,
  searchGraph,
} from "@belay/ingest";
import { ingestSchema } from "@belay/ingest/schema";
import type { Store } from "@belay/store";
import type { TestDatabase } from "./databases.ts";
import { scratchFolder, writeFiles } from "./scratch.ts";

export const curator: Actor = { kind: "operator", name: "curator" };
export const META = {
  author: "Ops",
  owner: "Ops",
  lastReviewed: "2026-12-01",
  sensitivity: "internal",
  retention: "7y",
};

/** A table with its mapping beside it, as files. The key is the column `id`. */
export function table(name: string, csv: string, mapping: object): Record<string, string> {
  const whole = { source: name, type: "Person", key: "id", ...mapping };
  return { [`${name}.csv`]: csv, [`${name}.mapping.yaml`]: JSON.stringify(whole) };
}

/** A graph with an audit log, and a folder that states the mandatory metadata for its files. */
export class ScratchGraph {
  readonly store: Store;
  readonly root: string = scratchFolder();

  constructor(store: Store) {
    this.store = store;
    writeFiles(this.root, { "_meta.yaml": JSON.stringify(META) });
  }

  static async on(database: TestDatabase): Promise<ScratchGraph> {
    return new ScratchGraph(await database.open({ schemas: [ingestSchema], journal: auditJournal }));
  }

  /** Writes the files, and ingests `path`, or else the first of them. */
  ingest(
    files: Record<string, string | Uint8Array>,
    options: PathOptions & { path?: string } = {},
  ): Promise<IngestReport> {
    writeFiles(this.root, files);
    const path = join(this.root, options.path ?? Object.keys(files)[0] ?? "");
    return ingestPath(this.store, curator, path, { root: this.root, ...options });
  }

  /** Each entity as its keys, such as `a+b`. */
  async groups(clearance: Sensitivity = "restricted"): Promise<string[]> {
    const entities = await listEntities(this.store, clearance);
    return entities
      .map(({ records }) => records.map(({ key }) => key).sort())
      .map((keys) => keys.join("+"))
      .sort();
  }

  /** Every entity in full. */
  async everything(): Promise<Explanation[]> {
    const entities = await listEntities(this.store, "restricted");
    return Promise.all(entities.map(({ id }) => this.show(id)));
  }

  async idOf(key: string): Promise<string> {
    const entities = await listEntities(this.store, "restricted");
    return entities.find(({ records }) => records.some((record) => record.key === key))?.id ?? "";
  }

  async show(id = ""): Promise<Explanation> {
    const shown = await explain(this.store, "restricted", id);
    if (!shown) throw new Error(`The graph has no ${id}.`);
    return shown;
  }

  async search(query: string, clearance: Sensitivity = "restricted"): Promise<string[]> {
    return (await searchGraph(this.store, clearance, query)).map(({ content }) => content);
  }

  logSize(): Promise<number> {
    return logSize(this.store);
  }

  /** All that is in the database. */
  async dump(): Promise<string> {
    const tables = this.store.kinds.map((kind) => this.store.from(kind).selectAll().orderBy("id").execute());
    return JSON.stringify(await Promise.all(tables));
  }
}
