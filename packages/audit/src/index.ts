export type { Entry } from "./entry.ts";
export { auditJournal } from "./journal.ts";
export { type LogFilter, readLog } from "./log.ts";
export { type Problem, type Verification, verifyLog } from "./verify.ts";
