import type { Environment } from "@belay/contracts";
import type { Payload } from "./payload.ts";

/** Where one host's hooks differ from the other's. */
export interface Dialect {
  readonly name: string;
  /** True only when the host shows that a person is there. */
  isAttended(payload: Payload, env: Environment): boolean;
  /** Whether a hook's `ask` reaches that person. */
  asks(payload: Payload): boolean;
  /** By tool, the arguments in which the model talks about its call. They change nothing that the call does. */
  readonly commentary: ReadonlyMap<string, readonly string[]>;
}
