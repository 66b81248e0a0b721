// Moving a scope from one database to another. Nothing here is scrubbed or journalled, because the journal moves too.
import { chunks } from "./reader.ts";
import type { RecordKind, Row } from "./records.ts";
import { addToIndex, dropIndex } from "./search/indexing.ts";
import { insertRows, runSql } from "./sql.ts";
import type { Transaction } from "./transaction.ts";

const PAGE_SIZE = 1_000;

/** Deletes every record of the scope, and its index. */
export async function deleteVerbatim(tx: Transaction, kinds: readonly RecordKind[]): Promise<void> {
  for (const { table } of kinds) await runSql(tx.db, `delete from "${table}" where scope = ?`, [tx.scope]);
  await dropIndex(tx);
}

/** Inserts records as another store held them, with their ids and salts. */
export function insertVerbatim(tx: Transaction, kind: RecordKind, rows: readonly Row[]): Promise<void> {
  const scoped: Row[] = rows.map((row) => ({ ...row, scope: tx.scope }));
  return insertRows(tx.db, kind.table, ["scope", "id", "salt", ...Object.keys(kind.fields)], scoped);
}

/** Indexes a kind that was inserted verbatim. Search draws on a record's neighbours, so `seq` sets the order if there is one. */
export async function indexAll(tx: Transaction, kind: RecordKind): Promise<void> {
  if (!kind.searchable) return;
  const ordered = await tx
    .fromAll(kind)
    .select("id")
    .orderBy("seq" in kind.fields ? "seq" : "id")
    .execute();
  for (const page of chunks(ordered, PAGE_SIZE)) {
    await addToIndex(
      tx,
      kind,
      await tx.getMany(
        kind,
        page.map(({ id }) => id as string),
      ),
    );
  }
}
