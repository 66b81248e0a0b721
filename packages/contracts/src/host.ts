import type { Lifecycle, Session, ToolCall } from "./lifecycle.ts";
import type { TranscriptReader } from "./transcript.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** What a hook process hands back to its host. */
export interface HookOutput {
  stdout: string;
  stderr: string;
  exitCode: number;
}

/** What a host needs to know to wire a project. */
export interface Wiring {
  /** The top folder of the project's working tree. */
  root: string;
  /** The repository's git common directory, unless the project is outside git. */
  gitDir: string | undefined;
  /** The absolute path of an executable that takes `hook <host>` and `mcp`. It is particular to this machine. */
  launcher: string;
  /** A private folder in which the host may keep what it needs to undo its changes. */
  stateDir: string;
  /** The user's environment: `HOME`, `PATH` and the host's own variables. */
  env: Environment;
}

export interface Installation {
  /** The files that hold our entries. */
  files: string[];
  /** What the user must still do, a sentence each. */
  todo: string[];
}

/** A hook as the host's settings hold it now, with a payload such as the host would send to it. */
export interface InstalledHook {
  /** The lifecycle method that it reaches. */
  event: keyof Lifecycle;
  /** A shell command line. */
  command: string;
  payload: string;
}

export interface HostInspection {
  hooks: InstalledHook[];
  /** What keeps the wiring from working, or makes it unsafe, each with its remedy. */
  problems: string[];
}

/** An agent program that calls Belay through hooks. */
export interface Host {
  /** As in `belay hook <name>`. */
  readonly name: string;
  /** As people call it. */
  readonly title: string;
  /** Variables that the host sets, to the session's id, in the agent's shell. */
  readonly sessionVariables: readonly string[];
  /** The files that decide whether the hooks run. The gate keeps agents out of them. */
  settingsFiles(project: Pick<Wiring, "root" | "gitDir" | "env">): string[];
  /** Whether the host is on this machine. Runs nothing. */
  isPresent(env: Environment): boolean;
  /** Merges our entries into the host's settings; twice is harmless. If a file is broken it names it and changes none. */
  install(wiring: Wiring): Promise<Installation>;
  /** Takes our entries out again, and returns the files that it changed. */
  uninstall(wiring: Wiring): Promise<string[]>;
  /** Reads the installed hooks back. Their payloads belong to `probe.session`, and the tool call is `probe.call`. */
  inspect(wiring: Wiring, probe: { session: Pick<Session, "id" | "cwd">; call: ToolCall }): Promise<HostInspection>;
  /** The transcripts of the sessions that began in the folder `root`, or below it. */
  findTranscripts(project: Pick<Wiring, "root" | "env">): Promise<string[]>;
  /** A new reader, for one transcript. */
  transcriptReader(): Promise<TranscriptReader>;
  /** Answers one hook payload in the host's protocol. Never throws: a payload that it cannot read lets no call act. */
  answer(payload: string, env: Environment, lifecycle: Lifecycle): Promise<HookOutput>;
}
