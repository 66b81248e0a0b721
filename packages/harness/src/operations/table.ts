export { auditLog, auditVerify } from "./audit.ts";
export { check, reportBlocker } from "./check.ts";
export { approve, deny, dismiss, inbox } from "./inbox.ts";
export { policyAccept, policyShow } from "./policy.ts";
export { recall } from "./recall.ts";
export { record } from "./record.ts";
export { status } from "./status.ts";
export { frame, patterns, wrapPrepare, wrapSave } from "./wrap.ts";
