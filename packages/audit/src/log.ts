import type { Reader } from "@belay/store";
import type { Entry } from "./entry.ts";
import type { AuditTables } from "./journal.ts";

export interface LogFilter {
  /** Only the entries about the record with this id. */
  subject?: string | undefined;
  limit?: number | undefined;
}

/** The latest entries that match, oldest first. */
export async function readLog({ db, scope }: Reader, { subject, limit = 50 }: LogFilter = {}): Promise<Entry[]> {
  let query = db.withTables<AuditTables>().selectFrom("audit_entries").selectAll().where("scope", "=", scope);
  if (subject !== undefined) query = query.where("subject", "=", subject);
  return (await query.orderBy("seq", "desc").limit(limit).execute()).reverse();
}

/** The whole log in order, a page at a time. */
export async function* logPages({ db, scope }: Reader): AsyncGenerator<Entry[]> {
  const query = db
    .withTables<AuditTables>()
    .selectFrom("audit_entries")
    .selectAll()
    .where("scope", "=", scope)
    .orderBy("seq")
    .limit(1_000);
  let page = await query.execute();
  for (let last = page.at(-1); last; last = page.at(-1)) {
    yield page;
    page = await query.where("seq", ">", last.seq).execute();
  }
}
