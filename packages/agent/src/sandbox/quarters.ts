import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import type { Environment } from "@belay/contracts";

/** A sandbox's private folder. It is removed on disposal, or when this process dies. */
export class Quarters implements AsyncDisposable {
  readonly folder: string = realpathSync(mkdtempSync(join(tmpdir(), "belay-sandbox-")));
  /** The only part that commands can write to: their `TMPDIR`. */
  readonly scratch: string = join(this.folder, "tmp");
  readonly #janitor = spawn("/bin/sh", ["-c", 'read _; chmod -R u+rwX "$0"; rm -rf "$0"', this.folder], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  readonly #swept = once(this.#janitor, "close");

  constructor() {
    mkdirSync(this.scratch);
  }

  /** Variables that keep these paths out of `git status`, where the agent would take them for its own. */
  hideFromGit(root: string, paths: readonly string[]): Environment {
    const file = join(this.folder, "excludes");
    writeFileSync(file, paths.map((path) => `/${relative(root, path)}\n`).join(""));
    return { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "core.excludesFile", GIT_CONFIG_VALUE_0: file };
  }

  /** A socat that dies with its parent, for the library's bridge to its proxy on Linux. */
  tetheredSocat(): string {
    const file = join(this.folder, "socat");
    writeFileSync(file, '#!/bin/sh\nexec setpriv --pdeathsig TERM socat "$@"\n', { mode: 0o700 });
    return file;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#janitor.stdin.end();
    await this.#swept;
  }
}
