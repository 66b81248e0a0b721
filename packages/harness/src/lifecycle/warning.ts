import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { BelayError, Environment, Reply, Session } from "@belay/contracts";
import { belayHome, ifWritable, writePrivate } from "../project/home.ts";
import { belayCommand } from "../project/launcher.ts";

/** Memory fails open. The person hears of each kind of fault once a session. */
export function warnOnce(fault: BelayError, session: Session, env: Environment): Reply {
  const marker = join(belayHome(env), "warned", hash("sha256", `${session.id}\n${fault.code}`));
  if (existsSync(marker)) return {};
  ifWritable(() => writePrivate(marker, ""));
  return { notice: `memory is off for now. ${fault.message} For the repair, run: ${belayCommand(env)} doctor` };
}
