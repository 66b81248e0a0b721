import { type Actor, BelayError, type Decision, requirePerson, type Session, type ToolCall } from "@belay/contracts";
import type { Reader, RecordKind, Store, Transaction } from "@belay/store";
import { visible } from "@belay/text";
import type { Binding } from "./binding.ts";
import type { Principal } from "./policy/policy.ts";
import { commandLineOf } from "./tools.ts";

const LIFETIME_MS = 24 * 3_600_000;

/** A stalled call, and what a person said to it. */
export type Approval = {
  id: string;
  state: "pending" | "approved" | "denied" | "spent";
  digest: string;
  tool: string;
  /** The arguments, as JSON. */
  input: string;
  cwd: string;
  commit: string | null;
  rule: string;
  /** What the rules that stalled it said. */
  reason: string;
  /** The id of the principal on whose behalf the call is made. */
  principal: string | null;
  /** What is needed to make the call again, as JSON. Only a guarded tool has it. */
  resume: string | null;
  session: string;
  at: number;
  expiresAt: number;
  decidedBy: string | null;
};

export const approvals: RecordKind<Approval> = {
  name: "approval",
  table: "approvals",
  version: 1,
  expires: true,
  fields: {
    state: "plain",
    digest: "plain",
    tool: "plain",
    input: "json",
    cwd: "plain",
    commit: "plain",
    rule: "plain",
    reason: "text",
    principal: "text",
    resume: "json",
    session: "plain",
    at: "plain",
    expiresAt: "plain",
    decidedBy: "plain",
  },
};

/** What a person is asked to approve: the call itself, whole, and nothing that the model said of it. */
export function describeApproval({ tool, input, cwd, commit, principal }: Approval): string {
  const call = commandLineOf({ tool, input: JSON.parse(input) }) ?? input;
  const setting = principal === null ? `in ${cwd}` : `for ${principal}`;
  return visible(`${tool}: ${call} (${setting}${commit ? `, at commit ${commit.slice(0, 10)}` : ""})`);
}

/** Settles a stalled call: spends its approval if it has one, and otherwise queues it once. */
export async function settleStall(
  tx: Transaction,
  session: Session,
  call: ToolCall,
  stall: Decision,
  { principal, resume, ...binding }: Binding & { principal?: Principal | undefined; resume?: object | undefined },
): Promise<{ decision: Decision; approval: Approval }> {
  const live = tx.from(approvals).selectAll().where("digest", "=", binding.digest).where("expiresAt", ">", tx.now);
  const approval =
    (await live.where("state", "!=", "spent").executeTakeFirst()) ??
    (await tx.insert(approvals, "approval.request", {
      ...binding,
      id: tx.newId(),
      state: "pending",
      tool: call.tool,
      input: JSON.stringify(call.input),
      cwd: session.cwd,
      rule: stall.rule,
      reason: stall.reason,
      principal: principal?.id ?? null,
      resume: resume ? JSON.stringify(resume) : null,
      session: session.id,
      at: tx.now,
      expiresAt: tx.now + LIFETIME_MS,
      decidedBy: null,
    }));
  if (approval.state === "pending") return { approval, decision: stall };
  if (approval.state === "denied") {
    return {
      approval,
      decision: { verdict: "BLOCKED", rule: "denied", reason: `${approval.decidedBy} denied this call.` },
    };
  }
  await tx.update(approvals, "approval.spend", approval.id, { state: "spent" });
  return {
    approval,
    decision: { verdict: "APPROVE", rule: "approved", reason: `${approval.decidedBy} approved this call.` },
  };
}

/** A stalled call ran after all, so the person said yes at the host's own prompt. */
export async function spendAtHost(tx: Transaction, id: string): Promise<void> {
  const approval = await tx.get(approvals, id);
  if (approval && approval.state !== "spent")
    await tx.update(approvals, "approval.spend-at-host", id, { state: "spent" });
}

/** The calls that wait for a person, oldest first. */
export function pendingApprovals(reader: Reader, now: number): Promise<Approval[]> {
  return reader
    .from(approvals)
    .selectAll()
    .where("state", "=", "pending")
    .where("expiresAt", ">", now)
    .orderBy("at")
    .execute();
}

/** A person's answer to a stalled call. They may change it until the call has run. */
export async function decideApproval(
  store: Store,
  operator: Actor,
  id: string,
  state: "approved" | "denied",
): Promise<Approval> {
  requirePerson(operator, "answer a stalled call");
  return store.write(operator, async (tx) => {
    const approval = await tx.get(approvals, id);
    if (approval && (approval.state === "spent" || approval.expiresAt <= tx.now)) {
      const why = approval.state === "spent" ? "has already run" : "has expired; the agent must ask again";
      throw new BelayError("refused", "approval-closed", `The call ${id} ${why}.`);
    }
    const action = state === "approved" ? "approval.approve" : "approval.deny";
    return tx.update(approvals, action, id, { state, decidedBy: operator.name });
  });
}
