import type { Environment, ToolCall } from "@belay/contracts";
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

/** Hosts wrap the prompts that they make up in a tag, such as `<task-notification>`. */
export function isMadeUp(prompt: string): boolean {
  return /^\s*<[a-z]+(?:[-_][a-z]+)+[\s>]/.test(prompt);
}

/** The call without what the model says about it. */
export function effectiveCall(dialect: Dialect, call: ToolCall): ToolCall {
  const commentary = dialect.commentary.get(call.tool) ?? [];
  const effective = Object.entries(call.input).filter(([name]) => !commentary.includes(name));
  return { ...call, input: Object.fromEntries(effective) };
}
