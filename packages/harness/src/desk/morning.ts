import { existsSync } from "node:fs";
import { git, runOnTree, snapshotTree } from "@belay/gate";
import { counted } from "@belay/text";
import type { Project } from "../project/project.ts";
import { type Claim, readClaims } from "./claims.ts";
import { sessionsSince } from "./session-state.ts";
import type { SessionRecord } from "./sessions.ts";

interface CheckedClaim {
  claim: string;
  /** Null when the disk cannot tell. */
  holds: boolean | null;
  found: string;
}

export interface CheckedSession extends Pick<SessionRecord, "id" | "host" | "stopStatus"> {
  claims: CheckedClaim[];
}

const lines = (output: string): string[] => output.split("\n").filter(Boolean);

async function checkPassing({ store, check, worktree }: Project, root: string): Promise<Omit<CheckedClaim, "claim">> {
  if (!check) return { holds: null, found: "no done command is set" };
  const there = { ...worktree, root };
  const run = await runOnTree(store, { ...check, worktree: there }, await snapshotTree(there));
  if (!run || run.state === "running")
    return { holds: null, found: "the check has no result for the tree as it stands" };
  return { holds: run.state === "passed", found: `\`${check.command}\` ${run.state}` };
}

async function checkClaim(project: Project, { root, startedAt }: SessionRecord, claim: Claim): Promise<CheckedClaim> {
  const ask = async (...args: string[]): Promise<string[]> =>
    lines(await git(project.worktree, root, args).catch(() => ""));
  switch (claim.kind) {
    case "passing":
      return { claim: "the checks pass", ...(await checkPassing(project, root)) };
    case "committed": {
      const made = await ask("log", "--branches", "--format=%h", `--since=${new Date(startedAt).toISOString()}`);
      return {
        claim: "it committed",
        holds: made.length > 0,
        found: `${counted(made.length, "commit")} since it began`,
      };
    }
    case "pushed": {
      const behind = await ask("rev-list", "HEAD", "--not", "--remotes");
      return {
        claim: "it pushed",
        holds: behind.length === 0,
        found: `${counted(behind.length, "commit")} on no remote`,
      };
    }
    case "commit": {
      const holds = (await ask("rev-parse", "--verify", "--quiet", `${claim.name}^{commit}`)).length > 0;
      return { claim: `commit ${claim.name}`, holds, found: holds ? "it exists" : "there is no such commit" };
    }
    case "file": {
      const holds = (await ask("ls-files", "--cached", "--others", "--", `:(glob)**/${claim.name}`)).length > 0;
      return { claim: `it wrote ${claim.name}`, holds, found: holds ? "it exists" : "there is no such file" };
    }
  }
}

/** Checks what each session said when it last stopped against the disk. It runs nothing of the project's. */
export async function checkClaims(project: Project, since: number): Promise<CheckedSession[]> {
  const checked: CheckedSession[] = [];
  for (const session of await sessionsSince(project, since)) {
    const { id, host, stopStatus, claim, root } = session;
    if (claim === null || !existsSync(root)) continue;
    const claims: CheckedClaim[] = [];
    for (const each of readClaims(claim)) claims.push(await checkClaim(project, session, each));
    checked.push({ id, host, stopStatus, claims });
  }
  return checked;
}
