import type { Decision } from "@belay/contracts";
import { git, type Machine } from "./git.ts";
import { type CommandLine, operandsOf, type SimpleCommand } from "./shell/commands.ts";
import { pushesIn } from "./shell/git.ts";

/** Whether a review of the tree with this git id has passed. */
export type IsReviewed = (tree: string) => Promise<boolean>;

function sourcesOf(push: SimpleCommand): string[] {
  return operandsOf(push).map((refspec) => refspec.replace(/^\+|:.*$/g, ""));
}

function sendsAll({ args }: SimpleCommand): boolean {
  return args.some((arg) => /^--(all|branches|mirror|tags|follow-tags)$/.test(arg));
}

function objectIds(machine: Machine, cwd: string, names: string[]): Promise<string> {
  return git(machine, cwd, ["cat-file", "--batch-check=%(objectname)"], [...names, ""].join("\n")).catch(() => "");
}

/** The commits that a push could send, HEAD's first, and where its remotes point. */
export async function pushState(machine: Machine, push: SimpleCommand): Promise<string> {
  const asks = (words: string[]): Promise<string> => git(machine, push.cwd, words).catch(() => "");
  const answers = await Promise.all([
    objectIds(machine, push.cwd, ["HEAD", ...sourcesOf(push)]),
    asks(["remote", "--verbose"]),
    sendsAll(push) ? asks(["show-ref", "--heads", "--tags"]) : "",
  ]);
  return answers.join("");
}

async function sendsReviewed(push: SimpleCommand, machine: Machine, isReviewed: IsReviewed): Promise<boolean> {
  const named = sourcesOf(push).slice(1);
  const sources = (named.length > 0 ? named : ["HEAD"]).map((source) => `${source}^{tree}`);
  const trees = (await objectIds(machine, push.cwd, sources)).trim().split("\n");
  for (const tree of trees) if (!/^[0-9a-f]+$/.test(tree) || !(await isReviewed(tree))) return false;
  return true;
}

/** Sends back a push unless each tree that it would send has passed review. */
export async function requireReview(
  { commands }: CommandLine,
  machine: Machine | undefined,
  isReviewed: IsReviewed | undefined,
): Promise<Decision[]> {
  const [push] = pushesIn(commands);
  if (!push) return [];
  const revise = (reason: string): Decision[] => [{ verdict: "REVISE", rule: "review-required", reason }];
  // A command before the push could change what it sends.
  const before = commands.slice(
    0,
    commands.findLastIndex((command) => pushesIn([command]).length > 0),
  );
  if (sendsAll(push) || before.some(({ program, wraps }) => program !== "cd" && !wraps))
    return revise("A push needs a review of exactly what it sends. Push named branches, in a call of their own.");
  if (machine && isReviewed && (await sendsReviewed(push, machine, isReviewed))) return [];
  return revise("What this push sends has not passed review. Commit your work, and push again after: belay review");
}
