import { join } from "node:path";
import type { Session } from "@belay/contracts";
import { countUnwrapped } from "@belay/memory";
import { readState, writeState } from "../project/home.ts";
import type { Project } from "../project/project.ts";

const NUDGE_FROM_EPISODES = 12;
const NUDGE_EVERY_MS = 24 * 3_600_000;

const COUNTER_INSTRUCTION = "Belay: if you disagree or are unsure, say so. Claim only what you have checked.";

/** The last words of each prompt. A long session drifts towards agreeing, and what comes last weighs most. */
export function counterInstruction({ config }: Project): string | undefined {
  return (config.memory?.counterInstruction ?? COUNTER_INSTRUCTION) || undefined;
}

/** Tells the person that a wrap is due, once a day at most. */
export async function wrapNudge({ store, place }: Project, session: Session): Promise<string | undefined> {
  if (!session.attended || session.subagent) return undefined;
  const file = join(place.folder, "wrap-nudge.json");
  if (store.now() - (readState<number>(file) ?? 0) < NUDGE_EVERY_MS) return undefined;
  const unwrapped = await countUnwrapped(store);
  if (unwrapped < NUDGE_FROM_EPISODES) return undefined;
  writeState(file, store.now());
  return `${unwrapped} episodes are unwrapped. Type "belay wrap" as a prompt to turn them into lasting memory.`;
}
