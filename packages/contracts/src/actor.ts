import { BelayError } from "./error.ts";

/** Who makes a change. Code sets it, never the model. */
export interface Actor {
  /** An `operator` is a person; `system` is Belay's own machinery. */
  kind: "agent" | "operator" | "system";
  name: string;
  session?: string | undefined;
}

/** Belay's own machinery, on behalf of a session if there is one. */
export function systemActor(session?: string): Actor {
  return { kind: "system", name: "belay", session };
}

/** Refuses anyone but an operator. `deed` ends the sentence "Only a person may". */
export function requirePerson({ kind }: Actor, deed: string): void {
  if (kind !== "operator") throw new BelayError("refused", "operator-only", `Only a person may ${deed}.`);
}
