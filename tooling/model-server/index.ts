export type { RequestBody, Step } from "./script.ts";
export { LAST_WORDS, type ModelServer, startModelServer } from "./server.ts";
