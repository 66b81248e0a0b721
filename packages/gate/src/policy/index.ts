export { chatTraces } from "../learning/chat.ts";
export { type RuleReport, reportRules } from "../learning/lint.ts";
export { type ReplayedCall, type ReplayOptions, replay } from "../learning/replay.ts";
export { parsePolicy } from "./parse.ts";
export { policyJsonSchema } from "./schema.ts";
