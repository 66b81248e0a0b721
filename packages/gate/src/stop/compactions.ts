import type { Session } from "@belay/contracts";
import type { Reader, RecordKind, Store, Transaction } from "@belay/store";
import { agentOf } from "../receipts.ts";

/** A compaction after which the agent has not yet been given its frame again. */
export type Compaction = { id: string; session: string; at: number };

export const compactions: RecordKind<Compaction> = {
  name: "compaction",
  table: "compactions",
  version: 1,
  fields: { session: "plain", at: "plain" },
};

export async function noteCompaction(store: Store, session: Session): Promise<void> {
  await store.write(agentOf(session), (tx) =>
    tx.insert(compactions, "compaction.note", { id: tx.newId(), session: session.id, at: tx.now }),
  );
}

export function openCompactions(reader: Reader, session: string): Promise<Compaction[]> {
  return reader.from(compactions).selectAll().where("session", "=", session).execute();
}

/** Call only in the write that records the frame being given. A subagent's frame is no help to its parent. */
export async function clearCompactions(tx: Transaction, { id, subagent }: Session): Promise<void> {
  if (subagent) return;
  for (const open of await openCompactions(tx, id)) await tx.remove(compactions, "compaction.clear", open.id);
}
