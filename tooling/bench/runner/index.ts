export { dataPath, scratch, sized } from "./files.ts";
export type { Result } from "./result.ts";
export { mean, quantile, race } from "./timing.ts";
