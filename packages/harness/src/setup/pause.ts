import { type Actor, BelayError } from "@belay/contracts";
import { durationMs } from "../duration.ts";
import { requireOperator } from "../project/caller.ts";
import { writePause } from "../project/pause.ts";
import type { Place } from "../project/place.ts";
import type { Surroundings } from "../project/project.ts";
import { logIfPossible } from "./log.ts";

const MAX_PAUSE_MS = 24 * 3_600_000;

/** Lets acting calls through for a while, even with a broken store. Irreversible ones are still held. `off` ends it. */
export async function pause(
  place: Place,
  surroundings: Surroundings,
  caller: Actor,
  duration: string,
): Promise<{ until: string; logged: boolean }> {
  requireOperator(caller, "pause Belay");
  const lengthMs = duration === "off" ? 0 : durationMs(duration);
  if (!(lengthMs <= MAX_PAUSE_MS))
    throw new BelayError("input", "invalid-duration", `Give a length such as 30m or 1h, up to 24h, or "off".`);
  const from = Date.now();
  const until = new Date(from + lengthMs);
  writePause(place, { from, until: until.getTime(), by: caller.name });
  return {
    until: until.toISOString(),
    logged: await logIfPossible(place, surroundings, caller, "gate.pause", until.toISOString()),
  };
}
