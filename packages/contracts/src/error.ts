/**
 * Whose fault it is, which decides the exit status and the HTTP status.
 * `input`: the request is malformed. `refused`: it is well formed and not allowed. `failed`: Belay could not do it.
 */
export type FaultKind = "input" | "refused" | "failed";

/** A fault. `code` is stable, so callers never parse messages; `message` names the cause and the next step. */
export class BelayError extends Error {
  override readonly name: string = "BelayError";
  readonly kind: FaultKind;
  readonly code: string;

  constructor(kind: FaultKind, code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
    this.code = code;
  }
}

/** Anything thrown, as a fault that can be shown. */
export function toFault(thrown: unknown): BelayError {
  if (thrown instanceof BelayError) return thrown;
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  return new BelayError("failed", "unexpected", message, { cause: thrown });
}
