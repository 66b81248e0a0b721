import { join } from "node:path";
import { readState, writeState } from "./home.ts";
import type { Place } from "./place.ts";

/** A pause lives in a file, because it is the way out when the store is what has failed. */
export interface Pause {
  until: number;
  by: string;
}

export function currentPause({ folder }: Place, now: number): Pause | undefined {
  const pause = readState<Pause>(join(folder, "pause.json"));
  return pause && pause.until > now ? pause : undefined;
}

export function writePause({ folder }: Place, pause: Pause): void {
  writeState(join(folder, "pause.json"), pause);
}

export function describePause({ until, by }: Pause): string {
  return `paused by ${by} until ${new Date(until).toISOString()}. Only irreversible calls are held.`;
}
