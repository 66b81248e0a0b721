import { hash } from "node:crypto";
import type { ToolCall } from "@belay/contracts";
import canonicalize from "canonicalize";
import { git, type Machine } from "./git.ts";
import type { SimpleCommand } from "./shell/commands.ts";
import { gitSubcommand } from "./shell/git.ts";

/** What an approval is good for. */
export interface Binding {
  digest: string;
  /** For a push: the commit that is checked out. */
  commit: string | null;
}

/** The commits that a push could send, HEAD's first, and where its remotes point. */
async function pushState(machine: Machine, { args, cwd }: SimpleCommand): Promise<string> {
  const sources = args.filter((arg) => !arg.startsWith("-")).map((refspec) => refspec.replace(/^\+|:.*$/g, ""));
  const asks = (words: string[], stdin?: string): Promise<string> => git(machine, cwd, words, stdin).catch(() => "");
  const sendsAll = args.some((arg) => /^--(all|branches|mirror|tags|follow-tags)$/.test(arg));
  const answers = await Promise.all([
    asks(["cat-file", "--batch-check=%(objectname)"], ["HEAD", ...sources, ""].join("\n")),
    asks(["remote", "--verbose"]),
    sendsAll ? asks(["show-ref", "--heads", "--tags"]) : "",
  ]);
  return answers.join("");
}

/** Binds a call to its tool, its effective arguments, its folder and, for a push, what it would send. */
export async function bindCall(
  { tool, input }: ToolCall,
  cwd: string,
  commands: SimpleCommand[],
  machine: Machine | undefined,
): Promise<Binding> {
  const pushes = commands.map(gitSubcommand).filter((command): command is SimpleCommand => command?.program === "push");
  const states = machine ? await Promise.all(pushes.map((push) => pushState(machine, push))) : [];
  return {
    digest: hash("sha256", canonicalize({ tool, input, cwd, states }) as string),
    commit: states[0]?.match(/^[0-9a-f]{40,}/)?.[0] ?? null,
  };
}
