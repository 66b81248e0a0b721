import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import type { Environment } from "@belay/contracts";

export function homeFolder(env: Environment): string {
  return env.HOME || homedir();
}

/** A host that came with an editor or a desktop app is not on `PATH`, but it has its folder. */
export function isInstalled(program: string, folder: string, env: Environment): boolean {
  const onPath = (env.PATH ?? "").split(delimiter).some((entry) => entry !== "" && existsSync(join(entry, program)));
  return onPath || existsSync(folder);
}
