import { statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import type { Environment, Session } from "@belay/contracts";
import { readIfPresent, readState, writeState } from "./home.ts";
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

function heartbeatFile({ folder }: Place, { id, host }: Pick<Session, "id" | "host">, event: string): string {
  return join(folder, id === PROBE_SESSION ? "probed" : "fired", `${encodeURIComponent(host)}.${event}.json`);
}

export function beat(
  place: Place,
  session: Session,
  event: string,
  { BELAY_OPERATOR_TOKEN: token }: Environment,
): void {
  const file = heartbeatFile(place, session, event);
  const seen: Heartbeat["token"] = !token ? "absent" : token === WITHHELD ? "withheld" : "visible";
  // The time is the file's own, since to replace a file makes some file systems wait for the disk.
  if (!readIfPresent(file)?.includes(seen)) writeState(file, { token: seen });
  const now = new Date();
  utimesSync(file, now, now);
}

export function lastBeat(place: Place, session: Pick<Session, "id" | "host">, event: string): Heartbeat | undefined {
  const file = heartbeatFile(place, session, event);
  const state = readState<Pick<Heartbeat, "token">>(file);
  return state && { token: state.token, at: Math.round(statSync(file).mtimeMs) };
}
