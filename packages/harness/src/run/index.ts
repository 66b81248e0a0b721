export { CANARY } from "@belay/gate";
export { randomId } from "@belay/store";
export { requireOperator } from "../project/caller.ts";
export { type AgentConfig, capsSchema } from "./config.ts";
export { findRun, noteEnding, openRunLog, RUN_HOST } from "./log.ts";
export { pathRulesOf } from "./path-rules.ts";
export { checkOf, confinedRunners, operationTools } from "./wiring.ts";
