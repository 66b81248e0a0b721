import type { Host } from "@belay/contracts";
import { guardedFiles } from "../checkout.ts";
import { isInstalled } from "../presence.ts";
import { answer } from "../protocol/answer.ts";
import type { Dialect } from "../protocol/dialect.ts";
import { settingsLayers, stateFile, userFolder } from "./files.ts";

/** The host tests show that `ask` reaches the person in each of these. A mode that is new to us gets a denial. */
const ASKING_MODES = new Set<unknown>(["default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"]);

const dialect: Dialect = {
  name: "claude-code",
  isAttended: (_payload, env) => env.CLAUDE_CODE_SESSION_ATTENDED === "1",
  asks: (payload) => ASKING_MODES.has(payload.permission_mode),
  commentary: new Map(["Bash", "PowerShell", "Monitor", "Agent"].map((tool) => [tool, ["description"]])),
};

/** Every tool call loads this file, so the code that wires a project is imported on use. */
export const claudeCode: Host = {
  name: dialect.name,
  title: "Claude Code",
  sessionVariables: ["CLAUDE_CODE_SESSION_ID"],
  settingsFiles: ({ env, ...checkout }) => [
    ...guardedFiles(checkout, dialect.name, (root) => settingsLayers(root, env)),
    stateFile(env),
  ],
  isPresent: (env) => isInstalled("claude", userFolder(env), env),
  install: async (wiring) => (await import("./install.ts")).install(wiring),
  uninstall: async (wiring) => (await import("./install.ts")).uninstall(wiring),
  inspect: async (wiring, probe) => (await import("./inspect.ts")).inspect(wiring, probe),
  findTranscripts: async (project) => (await import("./transcript.ts")).findTranscripts(project),
  transcriptReader: async () => (await import("./transcript.ts")).transcriptReader(dialect),
  answer: (payload, env, lifecycle) => answer(dialect, payload, env, lifecycle),
};
