import type { Actor, StopReply } from "@belay/contracts";
import type { Store, Transaction } from "@belay/store";
import { type Check, obtainResult, runOnTree } from "./check-runs.ts";
import { ruleOnStop } from "./rule.ts";
import { changedFiles, snapshotTree, type Worktree } from "./tree.ts";
import { clearUnverified, type Unverified, unverified } from "./unverified.ts";
import { beginActing, readWork, type Work, withChanges, workId, works } from "./work.ts";

/** How long an agent waits at a stop. A slower check goes on in the background. */
const WAIT_MS = 30_000;

export interface StopOptions {
  worktree: Worktree;
  /** Left out when no `done` command is set. */
  check: Check | undefined;
  /** Whether the command may run: a person is there, or it is vouched for, or it is sandboxed. */
  mayRun: boolean;
  waitMs?: number | undefined;
}

function leaveUnverified(
  tx: Transaction,
  worktree: Worktree,
  left: Pick<Unverified, "tree" | "status" | "reason">,
): Promise<Unverified> {
  const { actor, now } = tx;
  return tx.put(unverified, "unverified.leave", {
    ...left,
    id: workId(actor, worktree),
    session: actor.session ?? "",
    worktree: worktree.root,
    at: now,
  });
}

async function judgeTurn(
  store: Store,
  agent: Actor,
  work: Work,
  tree: string,
  files: string[],
  options: StopOptions,
): Promise<StopReply> {
  const { check, mayRun, waitMs = WAIT_MS } = options;
  if (!check || files.length === 0) {
    return work.blocker === null
      ? { status: "unchecked" }
      : { status: "blocked", notice: `the agent reports a blocker: ${work.blocker}` };
  }
  const run = mayRun ? ((await obtainResult(store, agent, check, tree, { waitMs })) ?? "running") : "not-vouched";
  const redBefore = (await runOnTree(store, check, work.startTree))?.state === "failed";
  return ruleOnStop({ command: check.command, files, run, redBefore, returns: work.returns, blocker: work.blocker });
}

/** The stop check. A turn that made no acting call costs one read. What the agent ran itself counts for nothing. */
export async function checkStop(store: Store, agent: Actor, options: StopOptions): Promise<StopReply> {
  const { worktree } = options;
  const work = await readWork(store, agent, worktree);
  if (!work?.turnTree) return { status: "unchecked" };
  const tree = await snapshotTree(worktree);
  const files = await changedFiles(worktree, work.turnTree, tree);
  const reply = await judgeTurn(store, agent, work, tree, files, options);

  const { status, notice = "" } = reply;
  await store.write(agent, async (tx) => {
    if (status === "sent-back") return tx.update(works, "stop.sent-back", work.id, { returns: work.returns + 1 });
    if (status === "verified") await clearUnverified(tx, { worktree: worktree.root, tree }, tx.now);
    else if (status !== "unchecked") await leaveUnverified(tx, worktree, { tree, status, reason: notice });
    const awaitedTree = status === "pending" ? tree : status === "unchecked" ? work.awaitedTree : null;
    const changed = JSON.stringify(withChanges(work, files));
    return tx.update(works, `stop.${status}`, work.id, {
      turnTree: null,
      changed,
      returns: 0,
      blocker: null,
      awaitedTree,
    });
  });
  return reply;
}

/** The agent's honest way out: it may stop, and the person is told why. */
export async function reportBlocker(
  store: Store,
  agent: Actor,
  worktree: Worktree,
  reason: string,
): Promise<Unverified> {
  await beginActing(store, agent, worktree);
  return store.write(agent, async (tx) => {
    await tx.update(works, "stop.blocker", workId(agent, worktree), { blocker: reason });
    return leaveUnverified(tx, worktree, {
      tree: "",
      status: "blocked",
      reason: `the agent reports a blocker: ${reason}`,
    });
  });
}

/** Runs the check on the tree as it stands, however long it takes. A pass clears what was unverified. */
export async function runCheck(store: Store, actor: Actor, check: Check): Promise<{ passed: boolean; output: string }> {
  const tree = await snapshotTree(check.worktree);
  const run = await obtainResult(store, actor, check, tree, { waitMs: Number.POSITIVE_INFINITY, fresh: true });
  return { passed: run?.state === "passed", output: run?.output ?? "" };
}
