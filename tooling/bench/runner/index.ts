export { dataPath, scratch, sized } from "./files.ts";
export type { Benchmark, Result } from "./result.ts";
export { mean, quantile, race, type Timing } from "./timing.ts";
