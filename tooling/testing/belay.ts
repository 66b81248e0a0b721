import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { scratchEnvironment, scratchFolder, scratchRepository } from "./scratch.ts";

/** The built command. `npm test` builds it first. */
export const BELAY: string = fileURLToPath(new URL("../../apps/cli/dist/belay.js", import.meta.url));
export const OPERATOR_TOKEN = "made-up-operator-token";

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
  /** Standard output as JSON, or undefined if it is not. */
  json: ReturnType<typeof JSON.parse>;
}

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  stdin?: string;
}

export async function runProgram(
  [program, ...args]: [string, ...string[]],
  { cwd, env, stdin }: RunOptions,
): Promise<Outcome> {
  const child = spawn(program, args, { cwd, env });
  child.stdin.on("error", () => {}).end(stdin);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status, stdout, stderr, json: await new Response(stdout).json().catch(() => undefined) };
}

/** A scratch repository with a scratch home, driven through the built command as a user would. */
export class ScratchProject {
  readonly root: string;
  readonly env: Record<string, string>;

  constructor(files: Record<string, string> = {}, env: Record<string, string> = {}) {
    const home = scratchFolder();
    this.root = scratchRepository(files);
    this.env = { ...scratchEnvironment(home), BELAY_HOME: join(home, "belay's home"), ...env };
  }

  /** With no terminal and no token, so as an agent. */
  run(args: string[], { cwd = this.root, env, stdin }: RunOptions = {}): Promise<Outcome> {
    return runProgram([process.execPath, BELAY, ...args], { cwd, stdin, env: { ...this.env, ...env } });
  }

  /** With the token and `--json`. */
  operator(...args: string[]): Promise<Outcome> {
    return this.run([...args, "--json"], { env: { BELAY_OPERATOR_TOKEN: OPERATOR_TOKEN } });
  }

  async init(...flags: string[]): Promise<this> {
    const { status, stdout } = await this.operator("init", "--yes", ...flags);
    if (status !== 0) throw new Error(`belay init failed: ${stdout}`);
    return this;
  }

  session(options: { attended?: boolean; cwd?: string } = {}): HookSession {
    return new HookSession(this, options.attended ?? true, options.cwd ?? this.root);
  }
}

/** Sends `belay hook` what Claude Code would. */
export class HookSession {
  readonly id: string = randomUUID();
  readonly #project: ScratchProject;
  readonly #attended: boolean;
  readonly #cwd: string;

  constructor(project: ScratchProject, attended: boolean, cwd: string) {
    this.#project = project;
    this.#attended = attended;
    this.#cwd = cwd;
  }

  send(event: string, fields: object = {}, env: RunOptions["env"] = {}): Promise<Outcome> {
    const payload = {
      session_id: this.id,
      cwd: this.#cwd,
      permission_mode: "default",
      hook_event_name: event,
      ...fields,
    };
    const attendance = { CLAUDE_CODE_SESSION_ATTENDED: this.#attended ? "1" : "0" };
    return this.#project.run(["hook", "claude-code"], {
      cwd: this.#cwd,
      env: { ...attendance, ...env },
      stdin: JSON.stringify(payload),
    });
  }

  /** The context that the model is given. */
  async start(source = "startup"): Promise<string> {
    return (await this.send("SessionStart", { source })).json?.hookSpecificOutput?.additionalContext ?? "";
  }

  /** The context that the model is given. */
  async prompt(prompt: string): Promise<string> {
    return (await this.send("UserPromptSubmit", { prompt })).json?.hookSpecificOutput?.additionalContext ?? "";
  }

  /** Asks the gate about a call, and runs nothing. */
  ask(tool: string, input: object, id: string = randomUUID()): Promise<Outcome> {
    return this.send("PreToolUse", { tool_name: tool, tool_input: input, tool_use_id: id });
  }

  /** Asks the gate about a shell command and, if it has nothing to say, runs it and reports the result. */
  async shell(command: string): Promise<Outcome> {
    const id = randomUUID();
    const asked = await this.ask("Bash", { command }, id);
    if (asked.status !== 0 || asked.json?.hookSpecificOutput?.permissionDecision) return asked;
    const { stdout, stderr } = await runProgram(["sh", "-c", command], { cwd: this.#cwd, env: this.#project.env });
    await this.send("PostToolUse", {
      tool_name: "Bash",
      tool_input: { command },
      tool_use_id: id,
      tool_response: { stdout, stderr },
    });
    return asked;
  }

  /** A `belay` command in this session's shell, with `--json`. */
  belay(...args: string[]): Promise<Outcome> {
    return this.#project.run([...args, "--json"], { cwd: this.#cwd, env: { CLAUDE_CODE_SESSION_ID: this.id } });
  }

  stop(fields: object = {}, env: RunOptions["env"] = {}): Promise<Outcome> {
    return this.send("Stop", { stop_hook_active: false, last_assistant_message: "Done.", ...fields }, env);
  }
}
