import { randomBytes } from "node:crypto";
import type { Actor } from "@belay/contracts";
import type { Sensitivity } from "@belay/ingest/graph";
import type { Reader, RecordKind, Store } from "@belay/store";
import { hashToken } from "../project/caller.ts";

/** An `auditor` reads the log and everyone's receipts, and changes nothing. */
export const TOKEN_ROLES = ["agent", "operator", "auditor"] as const;

/** The right to call one project's operations over HTTP. Only the hash of its secret is stored. */
export type Token = {
  id: string;
  hash: string;
  /** Who holds it. Their name goes into the log with all that they do. */
  person: string;
  role: (typeof TOKEN_ROLES)[number];
  /** The most sensitive knowledge that it may read. */
  clearance: Sensitivity;
  createdAt: number;
  revokedAt: number | null;
};

export const tokens: RecordKind<Token> = {
  name: "token",
  table: "tokens",
  version: 1,
  fields: { hash: "plain", person: "plain", role: "plain", clearance: "plain", createdAt: "plain", revokedAt: "plain" },
};

/** `belay.<project>.<token id>.<secret>`, so that a daemon with no state of its own knows where to look it up. */
const TOKEN_FORM = /^belay\.([\w-]{1,64})\.(\w{1,64})\.[\w-]{43}$/;

/** Returns the token's text, which is never shown again. */
export function createToken(
  store: Store,
  operator: Actor,
  grant: Pick<Token, "person" | "role" | "clearance">,
): Promise<{ id: string; token: string }> {
  return store.write(operator, async (tx) => {
    const id = tx.newId();
    const token = `belay.${tx.scope}.${id}.${randomBytes(32).toString("base64url")}`;
    await tx.insert(tokens, "token.create", {
      ...grant,
      id,
      hash: hashToken(token),
      createdAt: tx.now,
      revokedAt: null,
    });
    return { id, token };
  });
}

export function revokeToken(store: Store, operator: Actor, id: string): Promise<Token> {
  return store.write(operator, (tx) => tx.update(tokens, "token.revoke", id, { revokedAt: tx.now }));
}

/** The project that a token says it is for. That proves nothing until {@link findToken} agrees. */
export function projectOfToken(text: string): string | undefined {
  return TOKEN_FORM.exec(text)?.[1];
}

/** The live token that has this text, if any. */
export async function findToken(reader: Reader, text: string): Promise<Token | undefined> {
  const token = await reader.get(tokens, TOKEN_FORM.exec(text)?.[2] ?? "");
  return token?.hash === hashToken(text) && token.revokedAt === null ? token : undefined;
}
