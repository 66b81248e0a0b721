export { type Approval, approvals, decideApproval, describeApproval, pendingApprovals } from "./approvals.ts";
export { type GatedCall, gateCall, noteResult } from "./calls.ts";
export type { Machine } from "./git.ts";
export { git } from "./git.ts";
export { type Judgement, judge, type Rules } from "./judge.ts";
export { isWithin, realPath } from "./paths.ts";
export { isVouched, type Policy } from "./policy.ts";
export { policySchema } from "./policy-schema.ts";
export {
  addReceipt,
  agentOf,
  type Receipt,
  receiptOfCall,
  receipts,
  sessionReceipts,
  trimReceipts,
} from "./receipts.ts";
export { gateSchema } from "./schema.ts";
export { CANARY, type Defences } from "./self-defence.ts";
export { type Check, checkEnvironment, checkRuns, collectRuns, runOnTree } from "./stop/check-runs.ts";
export { lateResult } from "./stop/late-result.ts";
export { checkStop, reportBlocker, runCheck, type StopOptions } from "./stop/stop.ts";
export { endWork, filesChangedBy } from "./stop/summary.ts";
export type { Worktree } from "./stop/tree.ts";
export { snapshotTree } from "./stop/tree.ts";
export { dismissUnverified, listUnverified, type Unverified } from "./stop/unverified.ts";
export { beginActing } from "./stop/work.ts";
export { isBelayTool, toolTier } from "./tools.ts";
