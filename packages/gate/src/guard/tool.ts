import type { Tier } from "@belay/contracts";
import type { ZodType } from "zod";
import type { Principal } from "../policy/policy.ts";
import type { Flag } from "./screen.ts";

export type Args = Record<string, unknown>;

/** Who is calling. Your code sets it, never the model. */
export interface Caller {
  /** One conversation. Rules and the check of replies read its earlier calls. */
  session: string;
  principal: Principal;
  /** Calls with one key take effect once. It overrides the tool's own `key`. */
  key?: string | undefined;
}

export interface RunContext {
  principal: Principal;
  /** The idempotency key. Pass it on to any service that takes one. */
  key: string;
  /** Aborts at the time-out. */
  signal: AbortSignal;
  /** Calls another guarded tool as a step of this one. Unless that step is done, this tool ends with its outcome. */
  step<StepInput extends Args, Result>(tool: Guarded<StepInput, Result>, args: StepInput): Promise<Result>;
}

export interface Tool<Input extends Args = Args, Result = unknown> {
  name: string;
  description?: string;
  /** Used unless the policy classes the tool. One that nobody has classed is `WRITE_DANGEROUS`. */
  tier?: Tier;
  input?: ZodType<Input>;
  output?: ZodType<Result>;
  /** What makes two acting calls the same. By default it is their session and their arguments. */
  key?(args: Input): string;
  /** 30 seconds by default. The verifier has as long again. */
  timeoutMs?: number;
  run(args: Input, context: RunContext): Promise<Result>;
  /** Reads the system of record, apart from the call's own answer, and says whether it bears the result out. */
  verify?(args: Input, result: Result, context: Omit<RunContext, "step">): Promise<boolean>;
}

interface Done<Result> {
  status: "done";
  result: Result;
  /** True when an earlier call had this key, and `result` is that call's. */
  repeated: boolean;
  flags: Flag[];
  /** For `gate.trace`. */
  trace: string;
}

export interface NotDone {
  /**
   * `refused` and `failed`: it took no effect. `stalled`: it waits for a person.
   * `unknown`: it may have taken effect, and will not run again until a person has settled it.
   */
  status: "refused" | "stalled" | "failed" | "unknown";
  rule: string;
  reason: string;
  /** With `stalled`: the id to approve, deny or resume. */
  approval?: string | undefined;
  trace: string;
}

export type Outcome<Result = unknown> = Done<Result> | NotDone;

export interface Guarded<Input extends Args = Args, Result = unknown> {
  (args: Input, caller: Caller): Promise<Outcome<Result>>;
  readonly tool: Tool<Input, Result>;
}

/** Throw this from a tool when you know that it changed nothing. Only then may an acting call be tried again. */
export class NoEffect extends Error {
  override readonly name: string = "NoEffect";
}

/** What the incident hook is told. */
export interface Failure {
  rule: string;
  reason: string;
  session: string;
  /** The tool and its trace, unless it is a reply that failed. */
  tool?: string | undefined;
  trace?: string | undefined;
}
