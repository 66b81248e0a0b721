import type { Tier } from "@belay/contracts";

export const HEADLESS_MODES = ["stall", "workspace", "host"] as const;
export const SILENT_SHAPES = [
  "or-true",
  "pipe-without-pipefail",
  "discarded-errors",
  "unchecked-cd",
  "curl-without-fail",
] as const;
export type SilentShape = (typeof SILENT_SHAPES)[number];

/** A rule fires on a call to one of its tools if `when` holds and `require` does not. Both are CEL. */
export interface Rule {
  name: string;
  /** Left out, it watches every tool. */
  tools?: string[] | undefined;
  when?: string | undefined;
  require?: string | undefined;
  verdict: "BLOCKED" | "REVISE" | "STALL";
  reason: string;
  /** The failure that taught it: an incident's id, or a few words. */
  incident?: string | undefined;
}

export interface RateLimit {
  tool: string;
  calls: number;
  seconds: number;
}

export interface LoopLimits {
  calls?: number | undefined;
  retries?: Record<string, number> | undefined;
  repeats?: number | undefined;
  converged?: string | undefined;
}

/** What a reply may not say while a result has some status, and what is said in its place. */
export interface StatusLanguage {
  never: string[];
  say: string;
}

/**
 * What an operator has decided. Every field may be left out, and the default is then the cautious one.
 * `schema.ts` describes each field. This is plain JSON, so that a hook needs no parser.
 */
export interface Policy {
  headless?: (typeof HEADLESS_MODES)[number] | undefined;
  vouched?: string[] | undefined;
  irreversible?: string[] | undefined;
  refuse?: SilentShape[] | undefined;
  push?: { branches?: string[] | undefined; review?: boolean | undefined } | undefined;
  tools?: Record<string, Tier> | undefined;
  roles?: Record<string, string[]> | undefined;
  protected?: string[] | undefined;
  unprotected?: string[] | undefined;
  rateLimits?: RateLimit[] | undefined;
  loop?: LoopLimits | undefined;
  define?: Record<string, string> | undefined;
  rules?: Rule[] | undefined;
  statuses?: Record<string, StatusLanguage> | undefined;
}

/** On whose behalf an agent acts. Code sets it, never the model. Rules may read any field. */
export interface Principal {
  id: string;
  role?: string | undefined;
  [attribute: string]: unknown;
}
