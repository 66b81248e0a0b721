/** One reply of the scripted model, in terms that every wire format can express. */
export type Step =
  | { say: string }
  /** A call of a tool with JSON arguments. `namespace` is the group that offers it, such as `mcp__belay`. */
  | { call: string; input: Record<string, unknown>; namespace?: string }
  /** A call of a tool that takes free text, such as a patch. */
  | { call: string; text: string };

export type RequestBody = Record<string, unknown>;

/** A server-sent event, which is named after its `type`. */
export type WireEvent = { type: string } & Record<string, unknown>;

/** One provider's streaming API. */
export interface WireFormat {
  /** The path that clients post to. */
  path: string;
  /** `serial` is unique to this reply, for the ids that it needs. */
  encode(step: Step, request: RequestBody, serial: number): WireEvent[];
}
