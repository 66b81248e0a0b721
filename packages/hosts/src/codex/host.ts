import { join } from "node:path";
import type { Host } from "@belay/contracts";
import { guardedFiles } from "../checkout.ts";
import { isInstalled } from "../presence.ts";
import { answer } from "../protocol/answer.ts";
import type { Dialect } from "../protocol/dialect.ts";
import { isAttended } from "./attendance.ts";
import { PROJECT_CONFIG, PROJECT_HOOKS, userConfig, userFolder } from "./files.ts";

const dialect: Dialect = {
  name: "codex",
  isAttended: ({ transcript_path }) => (transcript_path ? isAttended(transcript_path) : false),
  // Codex takes `ask` for a hook that failed.
  asks: () => false,
  commentary: new Map([["Bash", ["justification", "description"]]]),
};

/** Every tool call loads this file, so the code that wires a project is imported on use. */
export const codex: Host = {
  name: dialect.name,
  title: "Codex",
  sessionVariables: ["CODEX_SESSION_ID", "CODEX_THREAD_ID"],
  settingsFiles: ({ env, ...checkout }) => [
    ...guardedFiles(checkout, dialect.name, (root) => [join(root, PROJECT_HOOKS), join(root, PROJECT_CONFIG)]),
    ...(checkout.gitDir === undefined ? [] : [join(checkout.gitDir, "hooks/post-checkout")]),
    join(userFolder(env), "hooks.json"),
    userConfig(env),
  ],
  isPresent: (env) => isInstalled("codex", userFolder(env), env),
  install: async (wiring) => (await import("./install.ts")).install(wiring),
  uninstall: async (wiring) => (await import("./install.ts")).uninstall(wiring),
  inspect: async (wiring, probe) => (await import("./inspect.ts")).inspect(wiring, probe),
  findTranscripts: async (project) => (await import("./transcript.ts")).findTranscripts(project),
  transcriptReader: async () => (await import("./transcript.ts")).transcriptReader(dialect),
  answer: (payload, env, lifecycle) => answer(dialect, payload, env, lifecycle),
};
