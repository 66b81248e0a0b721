#!/usr/bin/env node
import type * as Hook from "./start-hook.ts";

const [command, host = ""] = process.argv.slice(2);

// A write past the limit on file size must fail with a message. A library that tidies up on signals would end us instead.
process.on("SIGXFSZ", () => {});

if (Number.parseInt(process.versions.node, 10) < 22) {
  (await import("./old-node.ts")).runOnNewerNode();
} else if (command === "hook" && /^\w/.test(host)) {
  // The hook has a bundle of its own: see rolldown.config.ts.
  const load = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  await (load("./hook/start-hook.cjs") as typeof Hook).startHook(host);
} else {
  (await import("./compile-cache.ts")).cacheCompiledCode("program");
  await (await import("./program.ts")).runProgram();
}
