import { type Actor, type Session, systemActor } from "@belay/contracts";
import type { Reader, RecordKind, Store, Transaction } from "@belay/store";
import { redact } from "@belay/text";

const MAX_TEXT_LENGTH = 1_000_000;
const TRIMMED_LENGTH = 8_000;
const KEPT_WHOLE_MS = 24 * 3_600_000;

/** What machinery saw happen. Agents write none. */
export type Receipt = {
  id: string;
  session: string;
  /** Its place in the session, from 1. */
  seq: number;
  /** `person` is an attended prompt, `prompt` any other, and `context` is what Belay gave the model. */
  kind: "person" | "prompt" | "context" | "call" | "result";
  at: number;
  subagent: string | null;
  callId: string | null;
  tool: string | null;
  /** A call's arguments, as JSON. */
  input: string | null;
  /** A prompt, a context or a result. */
  text: string | null;
  /** A call's verdict; for a result, `failed` if the host said so. */
  outcome: string | null;
  rule: string | null;
  approval: string | null;
  /** When a long `text` is due to be cut to its head and tail. */
  trimAt: number | null;
};

export const receipts: RecordKind<Receipt> = {
  name: "receipt",
  table: "receipts",
  version: 1,
  fields: {
    session: "plain",
    seq: "plain",
    kind: "plain",
    at: "plain",
    subagent: "plain",
    callId: "plain",
    tool: "plain",
    input: "json",
    text: "text",
    outcome: "plain",
    rule: "plain",
    approval: "plain",
    trimAt: "plain",
  },
};

type NewReceipt = Pick<Receipt, "kind"> &
  Partial<Pick<Receipt, "callId" | "tool" | "input" | "text" | "outcome" | "rule" | "approval">>;

export function agentOf({ host, id }: Pick<Session, "host" | "id">): Actor {
  return { kind: "agent", name: host, session: id };
}

/** A long text without its middle. It is redacted first, since a secret cut in two would no longer be recognised. */
function headAndTail(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const [head, tail] = [redact(text.slice(0, maxLength)), redact(text.slice(-maxLength))];
  return `${head.slice(0, maxLength / 2)}\n[… ${text.length - maxLength} characters left out …]\n${tail.slice(-maxLength / 2)}`;
}

export async function addReceipt(
  tx: Transaction,
  session: Session,
  { text = null, ...given }: NewReceipt,
): Promise<Receipt> {
  const last = await tx
    .from(receipts)
    .select("seq")
    .where("session", "=", session.id)
    .orderBy("seq", "desc")
    .limit(1)
    .executeTakeFirst();
  return tx.insert(receipts, `receipt.${given.kind}`, {
    ...{ callId: null, tool: null, input: null, outcome: null, rule: null, approval: null },
    ...given,
    id: tx.newId(),
    session: session.id,
    seq: (last?.seq ?? 0) + 1,
    at: tx.now,
    subagent: session.subagent ?? null,
    text: text && headAndTail(text, MAX_TEXT_LENGTH),
    trimAt: text && text.length > TRIMMED_LENGTH ? tx.now + KEPT_WHOLE_MS : null,
  });
}

export function sessionReceipts(reader: Reader, session: string): Promise<Receipt[]> {
  return reader.from(receipts).selectAll().where("session", "=", session).orderBy("seq").execute();
}

/** The receipt of the latest call that had this id. It tells an MCP server which session is calling. */
export function receiptOfCall(reader: Reader, callId: string): Promise<Receipt | undefined> {
  return reader
    .from(receipts)
    .selectAll()
    .where("callId", "=", callId)
    .where("kind", "=", "call")
    .orderBy("at", "desc")
    .limit(1)
    .executeTakeFirst();
}

/** Cuts long texts that are a day old to their head and tail, a bounded number at a time. */
export async function trimReceipts(store: Store): Promise<void> {
  await store.write(systemActor(), async (tx) => {
    for (const { id, text } of await tx
      .from(receipts)
      .select(["id", "text"])
      .where("trimAt", "<=", tx.now)
      .limit(200)
      .execute()) {
      await tx.update(receipts, "receipt.trim", id, { text: text && headAndTail(text, TRIMMED_LENGTH), trimAt: null });
    }
  });
}
