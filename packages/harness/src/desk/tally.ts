import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Reply } from "@belay/contracts";
import { readIfPresent } from "../project/home.ts";
import type { Place } from "../project/place.ts";

const TALLY_DAYS = 7;
const DAY_MS = 24 * 3_600_000;

/** What Belay did on this machine in the last week, and what that cost. */
export interface Tally {
  events: number;
  /** Prompts on which it had something to say. */
  recalled: number;
  /** Calls that it held or refused. */
  stopped: number;
  sentBack: number;
  /** Bytes that it put in models' contexts. */
  bytes: number;
  /** Time in hooks, apart from the stop check, which is mostly the project's own command. */
  hookMs: number;
  checkMs: number;
}

type Line = [event: string, outcome: string, bytes: number, ms: number];

export function tallyFolder({ folder }: Place): string {
  return join(folder, "tally");
}

function dayFile(place: Place, at: number): string {
  return join(tallyFolder(place), new Date(at).toISOString().slice(0, 10));
}

/** One short line an event, appended to the day's file: it must cost less than what it measures. */
export function addToTally(
  place: Place,
  event: string,
  reply: Reply & { verdict?: string; rule?: string; status?: string },
  ms: number,
): void {
  // A canary is Belay testing itself, and nothing that it did for the person.
  if (reply.rule === "canary") return;
  const outcome = reply.verdict ?? reply.status ?? (reply.context?.includes("<belay-recall") ? "recalled" : "");
  const line: Line = [event, outcome, Buffer.byteLength(reply.context ?? ""), Math.round(ms)];
  mkdirSync(tallyFolder(place), { recursive: true });
  appendFileSync(dayFile(place, Date.now()), `${line.join(" ")}\n`, { mode: 0o600 });
}

export function readTally(place: Place, now: number): Tally {
  const tally: Tally = { events: 0, recalled: 0, stopped: 0, sentBack: 0, bytes: 0, hookMs: 0, checkMs: 0 };
  for (let day = 0; day < TALLY_DAYS; day++) {
    const text = readIfPresent(dayFile(place, now - day * DAY_MS))?.toString() ?? "";
    for (const [, event, outcome, bytes, ms] of text.matchAll(/^(\w+) (\S*) (\d+) (\d+)$/gm)) {
      tally.events += 1;
      tally.bytes += Number(bytes);
      tally[event === "stop" ? "checkMs" : "hookMs"] += Number(ms);
      if (outcome === "recalled") tally.recalled += 1;
      if (event === "beforeTool" && outcome !== "APPROVE") tally.stopped += 1;
      if (outcome === "sent-back") tally.sentBack += 1;
    }
  }
  return tally;
}
