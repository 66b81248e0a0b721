import { rmSync } from "node:fs";
import { join } from "node:path";
import { ifWritable, readState, writeState } from "./home.ts";
import type { Place } from "./place.ts";

/** A pause lives in a file, because it is the way out when the store is what has failed. */
export interface Pause {
  from: number;
  until: number;
  by: string;
}

/** The pause that is in force. One that is found to be over is removed, so that no clock can bring it back. */
export function currentPause({ folder }: Place, now: number): Pause | undefined {
  const file = join(folder, "pause.json");
  const pause = readState<Pause>(file);
  if (!pause || (pause.from <= now && now < pause.until)) return pause;
  ifWritable(() => rmSync(file));
  return undefined;
}

export function writePause({ folder }: Place, pause: Pause): void {
  writeState(join(folder, "pause.json"), pause);
}

export function describePause({ until, by }: Pause): string {
  return `paused by ${by} until ${new Date(until).toISOString()}. Only irreversible calls are held.`;
}
