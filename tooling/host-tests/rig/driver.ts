import type { Step } from "../../model-server/index.ts";
import type { Sandbox } from "./sandbox.ts";

/** How to run one real host in a sandbox, and how its model asks for things. */
export interface Driver {
  /** As in `belay init --host`. */
  readonly name: string;
  /** Makes the sandbox a machine on which this host is set up, and talks to the scripted model. */
  setUp(sandbox: Sandbox): void;
  /** Does what `belay init` leaves to the user. */
  trustHooks(sandbox: Sandbox): Promise<void>;
  /** The command line of a run with nobody there. The host's own permissions let shell commands and edits through. */
  headless(prompt: string): [string, ...string[]];
  /** The same for a person at a terminal. */
  interactive(prompt: string): string[];
  shell(command: string): Step;
  /** Reads a file, given by its full path. */
  read(file: string): Step;
  /** Replaces one whole line of a file that has been read. */
  edit(file: string, line: string, replacement: string): Step;
  /** Hands a task to a subagent. */
  delegate(task: string): Step;
  /** The same, with `folder` as the working folder. */
  shellIn(folder: string, command: string): Step[];
}
