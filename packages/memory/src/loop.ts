import { type Actor, BelayError } from "@belay/contracts";
import type { Reader, RecordKind, Store } from "@belay/store";
import { fingerprintOf } from "./duplicates.ts";
import { DAY_MS } from "./time.ts";

export const LOOP_TYPES = ["task", "question"] as const;

const DORMANT_MS = 7 * DAY_MS;
const SOON_MS = 2 * DAY_MS;

/** Something that is owed. */
export type Loop = {
  id: string;
  type: (typeof LOOP_TYPES)[number];
  text: string;
  dueAt: number | null;
  openedAt: number;
  /** When it was opened, or last came up. */
  touchedAt: number;
  closedAt: number | null;
  resolution: string | null;
};

export const loops: RecordKind<Loop> = {
  name: "loop",
  table: "loops",
  version: 1,
  fields: {
    type: "plain",
    text: "text",
    dueAt: "plain",
    openedAt: "plain",
    touchedAt: "plain",
    closedAt: "plain",
    resolution: "text",
  },
  searchable: ({ text, closedAt }) => (closedAt === null ? { text } : undefined),
};

/** How much a loop asks for attention, most first. A `resting` one comes up only when a prompt touches it. */
export const SALIENCES = ["overdue", "due", "dormant", "resting"] as const;
export type Salience = (typeof SALIENCES)[number];

export function salienceOf({ dueAt, touchedAt }: Loop, now: number): Salience {
  if (dueAt !== null && dueAt < now) return "overdue";
  if (dueAt !== null && dueAt - now <= SOON_MS) return "due";
  return now - touchedAt >= DORMANT_MS ? "dormant" : "resting";
}

/** The open loops, the most salient first. */
export async function openLoops(reader: Reader, now: number): Promise<Loop[]> {
  const open = await reader.from(loops).selectAll().where("closedAt", "is", null).orderBy("openedAt").execute();
  const rank = (loop: Loop): number => SALIENCES.indexOf(salienceOf(loop, now));
  return open.sort((one, other) => rank(one) - rank(other));
}

/** Opens a loop. If it is open already, it is touched and takes any new due date. */
export function openLoop(
  store: Store,
  actor: Actor,
  { text, type = "task", dueAt }: { text: string; type?: Loop["type"] | undefined; dueAt?: number | undefined },
): Promise<Loop> {
  return store.write(actor, async (tx) => {
    const wanted = fingerprintOf(text);
    const same = (await openLoops(tx, tx.now)).find((loop) => fingerprintOf(loop.text) === wanted);
    if (same) return tx.update(loops, "loop.touch", same.id, { touchedAt: tx.now, dueAt: dueAt ?? same.dueAt });
    const times = { dueAt: dueAt ?? null, openedAt: tx.now, touchedAt: tx.now, closedAt: null };
    return tx.insert(loops, "loop.open", { id: tx.newId(), type, text, ...times, resolution: null });
  });
}

export function closeLoop(store: Store, actor: Actor, id: string, resolution?: string): Promise<Loop> {
  return store.write(actor, async (tx) => {
    if ((await tx.get(loops, id))?.closedAt) throw new BelayError("refused", "loop-closed", `${id} is closed already.`);
    return tx.update(loops, "loop.close", id, { closedAt: tx.now, resolution: resolution ?? null });
  });
}
