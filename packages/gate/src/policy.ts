import type { Tier } from "@belay/contracts";

/** What an operator has decided. Every field may be left out, and the default is then the cautious one. */
export interface Policy {
  /** With nobody there, acting calls `stall` (the default), or are left to the `host`'s own permissions. */
  headless?: "stall" | "host" | undefined;
  /** Command lines that may run with nobody there. */
  vouched?: string[] | undefined;
  /** Tiers by tool name. */
  tools?: Record<string, Tier> | undefined;
}

export function isVouched(policy: Policy, commandLine: string): boolean {
  return policy.vouched?.includes(commandLine.trim()) ?? false;
}
