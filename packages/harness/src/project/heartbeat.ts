import { join } from "node:path";
import type { Environment, Session } from "@belay/contracts";
import { readState, writeState } from "./home.ts";
import { WITHHELD } from "./launcher.ts";
import type { Place } from "./place.ts";

/** The session of `belay doctor`'s own payloads, which are not the host's firing. */
export const PROBE_SESSION = "belay-doctor";

/** The last time that a hook ran. It is kept in a file, so that it is known even when the store is broken. */
export interface Heartbeat {
  at: number;
  /** `withheld`: the host had the operator token, and the launcher kept it from the hook. */
  token: "absent" | "withheld" | "visible";
}

/** A loop that lives in one process has many events a second, and replacing a file costs as much as judging a call. */
const RESOLUTION_MS = 1_000;
const writtenAt = new Map<string, number>();

function heartbeatFile({ folder }: Place, { id, host }: Pick<Session, "id" | "host">, event: string): string {
  return join(folder, id === PROBE_SESSION ? "probed" : "fired", `${encodeURIComponent(host)}.${event}.json`);
}

export function beat(
  place: Place,
  session: Session,
  event: string,
  { BELAY_OPERATOR_TOKEN: token }: Environment,
): void {
  const heartbeat: Heartbeat = {
    at: Date.now(),
    token: !token ? "absent" : token === WITHHELD ? "withheld" : "visible",
  };
  const file = heartbeatFile(place, session, event);
  if (heartbeat.at - (writtenAt.get(file) ?? 0) < RESOLUTION_MS) return;
  writeState(file, heartbeat);
  writtenAt.set(file, heartbeat.at);
}

export function lastBeat(place: Place, session: Pick<Session, "id" | "host">, event: string): Heartbeat | undefined {
  return readState(heartbeatFile(place, session, event));
}
