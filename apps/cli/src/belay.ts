#!/usr/bin/env node
import module from "node:module";
import { join } from "node:path";
import { belayHome } from "@belay/harness/home";

const [command, host = ""] = process.argv.slice(2);

if (Number.parseInt(process.versions.node, 10) < 22) {
  (await import("./old-node.ts")).runOnNewerNode();
} else {
  // In Belay's home rather than the shared temporary folder, where a sandboxed agent could plant code for a hook.
  module.enableCompileCache(join(belayHome(process.env), "cache"));
  if (command === "hook" && /^\w/.test(host)) await (await import("./hook.ts")).runHook(host);
  else await (await import("./program.ts")).runProgram();
}
