import type { Host } from "@belay/contracts";
import { claudeCode } from "./claude-code/host.ts";
import { codex } from "./codex/host.ts";

export { claudeCode, codex };

export const hosts: readonly Host[] = [claudeCode, codex];
