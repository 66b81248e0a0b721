import { enableCompileCache } from "node:module";
import { join } from "node:path";
import { belayHome } from "@belay/harness/home";

/**
 * A cache holds the functions that its first run used, so each job has its own. They are in Belay's home rather than
 * the shared temporary folder, where a sandboxed agent could plant code for a hook.
 */
export function cacheCompiledCode(job: string): void {
  enableCompileCache(join(belayHome(process.env), "cache", job));
}
