// What an agent has in its context is read off its receipts: every memory is served with its id.
import type { Session } from "@belay/contracts";
import { addReceipt, agentOf, type Receipt, receipts } from "@belay/gate";
import type { Cued } from "@belay/memory";
import type { Reader, RecordQuery, Store } from "@belay/store";

export const CUE_OPENING = "<belay-recall>";
const COMPACTED = "compacted";

/** Notes that the agent no longer has what it was given. */
export async function resetGiven(store: Store, session: Session): Promise<void> {
  await store.write(agentOf(session), (tx) =>
    addReceipt(tx, session, { kind: "context", text: "", outcome: COMPACTED }),
  );
}

/** What Belay and tools have told an agent since its last compaction. A subagent has a context of its own. */
async function toldSinceCompaction(reader: Reader, { id, subagent }: Session): Promise<RecordQuery<Receipt>> {
  const own = reader
    .from(receipts)
    .where("session", "=", id)
    .where("subagent", subagent === undefined ? "is" : "=", subagent ?? null);
  const compactions = own.select("seq").where("outcome", "=", COMPACTED);
  const last = await compactions.orderBy("seq", "desc").limit(1).executeTakeFirst();
  return own.where("seq", ">", last?.seq ?? 0).where("kind", "in", ["context", "result"]);
}

export async function withoutGiven(reader: Reader, session: Session, cued: Cued): Promise<Cued> {
  const ids = [...cued.crystals, ...cued.loops, ...cued.episodes].map(({ id }) => id);
  if (ids.length === 0) return cued;
  const told = await (await toldSinceCompaction(reader, session))
    .select(["kind", "text"])
    .where((is) => is.or(ids.map((id) => is("text", "like", `%${id}%`))))
    .execute();
  const absentFrom =
    (texts: typeof told) =>
    ({ id }: { id: string }): boolean =>
      !texts.some(({ text }) => text?.includes(id));
  // The frame only lists a crystal.
  const inFull = told.filter(({ kind, text }) => kind === "result" || text?.includes(CUE_OPENING));
  return {
    crystals: cued.crystals.filter(absentFrom(inFull)),
    loops: cued.loops.filter(absentFrom(told)),
    episodes: cued.episodes.filter(absentFrom(told)),
  };
}
