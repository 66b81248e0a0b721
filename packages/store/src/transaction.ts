import { randomBytes } from "node:crypto";
import { type Actor, BelayError, type Change } from "@belay/contracts";
import type { Kysely } from "kysely";
import { chunks, Reader } from "./reader.ts";
import { type Database, type RecordKind, type Row, type Stored, toCanonical } from "./records.ts";
import { scrub } from "./scrub.ts";
import { addToIndex, removeFromIndex } from "./search.ts";
import { dropVaulted, keepVaulted } from "./vault.ts";

const MAX_PARAMETERS = 30_000;

export interface WriteContext {
  scope: string;
  actor: Actor;
  now: number;
  newId: () => string;
  /** The folder for private keys, if the store has one. */
  keys: string | undefined;
}

/** One write. Each method names its change with an `action` such as `episode.record`, and the journal logs it. */
export class Transaction extends Reader {
  readonly actor: Actor;
  /** When the write took its lock. All its changes share this time. */
  readonly now: number;
  readonly newId: () => string;
  readonly keys: string | undefined;
  readonly changes: Change[] = [];
  readonly #tables: Kysely<Record<string, Stored<Row>>>;

  constructor(db: Database, { scope, actor, now, newId, keys }: WriteContext) {
    super(db, scope);
    this.actor = actor;
    this.now = now;
    this.newId = newId;
    this.keys = keys;
    this.#tables = db.withTables<Record<string, Stored<Row>>>();
  }

  /** Adds a record, and returns it as stored: with vault tokens in place of its sensitive values. */
  async insert<R extends Row>(kind: RecordKind<R>, action: string, row: NoInfer<R>): Promise<R> {
    return (await this.insertMany(kind, action, [row]))[0] as R;
  }

  async insertMany<R extends Row>(kind: RecordKind<R>, action: string, rows: readonly NoInfer<R>[]): Promise<R[]> {
    const scrubbed = rows.map((row) => scrub(kind, row.id, row, this));
    const stored = scrubbed.map(({ fields }) => ({
      ...fields,
      scope: this.scope,
      salt: randomBytes(16).toString("hex"),
    }));
    const rowsPerStatement = Math.floor(MAX_PARAMETERS / (Object.keys(kind.fields).length + 3));
    for (const batch of chunks<Stored<Row>>(stored, rowsPerStatement)) {
      await this.#tables.insertInto(kind.table).values(batch).execute();
    }
    for (const row of stored) this.#changed(kind, action, row);
    await keepVaulted(
      this,
      scrubbed.flatMap(({ secrets }) => secrets),
    );
    await addToIndex(this, kind, stored);
    return stored;
  }

  /** Changes some fields of a record that exists, and returns it as stored. */
  async update<R extends Row>(
    kind: RecordKind<R>,
    action: string,
    id: string,
    changes: Partial<Omit<NoInfer<R>, "id">>,
  ): Promise<R> {
    const before = await this.#existing(kind, id);
    const { fields, secrets } = scrub(kind, id, changes, this);
    const after = { ...before, ...fields };
    const query = this.#tables.updateTable(kind.table).set(fields as Partial<Row>);
    await query.where("scope", "=", this.scope).where("id", "=", before.id).execute();
    this.#changed(kind, action, after, before);
    await dropVaulted(this, kind, before, after);
    await keepVaulted(this, secrets);
    await removeFromIndex(this, kind, before);
    await addToIndex(this, kind, [after]);
    return after;
  }

  /** Adds the record, or replaces the one with its id. */
  async put<R extends Row>(kind: RecordKind<R>, action: string, row: NoInfer<R>): Promise<R> {
    return (await this.get(kind, row.id)) ? this.update(kind, action, row.id, row) : this.insert(kind, action, row);
  }

  /** Deletes a record that exists, with its salt, its index entries and its vaulted values. */
  async remove<R extends Row>(kind: RecordKind<R>, action: string, id: string): Promise<void> {
    const before = await this.#existing(kind, id);
    await this.#tables.deleteFrom(kind.table).where("scope", "=", this.scope).where("id", "=", before.id).execute();
    this.changes.push({ action, kind: kind.name, id: before.id, before: toCanonical(kind, before) });
    await dropVaulted(this, kind, before);
    await removeFromIndex(this, kind, before);
  }

  /** Logs something that happened and changed no record. `subject` is an id or a name, never content. */
  note(action: string, subject: string): void {
    this.changes.push({ action, kind: "event", id: subject });
  }

  #changed(kind: RecordKind, action: string, row: Stored<Row>, was?: Stored<Row>): void {
    const before = was && toCanonical(kind, was);
    this.changes.push({ action, kind: kind.name, id: row.id, record: toCanonical(kind, row), before });
  }

  async #existing<R extends Row>(kind: RecordKind<R>, id: string): Promise<Stored<R>> {
    const row = await this.get(kind, id);
    if (!row) throw new BelayError("input", "not-found", `There is no ${kind.name} with the id ${id}.`);
    return row;
  }
}
