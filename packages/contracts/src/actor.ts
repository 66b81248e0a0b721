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
