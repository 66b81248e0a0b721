import { type FaultKind, toFault } from "@belay/contracts";

const STATUS: Record<FaultKind, number> = { input: 400, refused: 403, failed: 500 };
const PARTICULAR: Record<string, number> = { "not-found": 404, "store-locked": 503, "store-unreachable": 503 };

/** The CLI's fault document, over HTTP. */
export function refusal(status: number, code: string, message: string, headers: Record<string, string> = {}): Response {
  return Response.json({ error: { code, message } }, { status, headers });
}

export function faultResponse(thrown: unknown): Response {
  const { kind, code, message } = toFault(thrown);
  return refusal(PARTICULAR[code] ?? STATUS[kind], code, message);
}
