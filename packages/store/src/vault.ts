import {
  createCipheriv,
  createPublicKey,
  diffieHellman,
  generateKeyPairSync,
  hkdfSync,
  type KeyObject,
} from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { RecordKind, Row } from "./records.ts";
import type { Secret } from "./scrub.ts";
import type { Transaction } from "./transaction.ts";

type VaultKey = { id: string; publicKey: string };
type VaultedValue = { id: string; owner: string; keyId: string; sealed: string };

export const vaultKeys: RecordKind<VaultKey> = {
  name: "vault-key",
  table: "vault_keys",
  version: 1,
  fields: { publicKey: "plain" },
};

export const vaultedValues: RecordKind<VaultedValue> = {
  name: "vaulted-value",
  table: "vaulted_values",
  version: 1,
  fields: { owner: "plain", keyId: "plain", sealed: "plain" },
};

const SPKI = { type: "spki", format: "der" } as const;

/** X25519 with a key made for this one value, HKDF-SHA-256, then AES-256-GCM. The parts are joined by dots. */
function seal(value: string, recipient: KeyObject): string {
  const ephemeral = generateKeyPairSync("x25519");
  const sender = ephemeral.publicKey.export(SPKI);
  const shared = diffieHellman({ privateKey: ephemeral.privateKey, publicKey: recipient });
  const material = Buffer.from(hkdfSync("sha256", shared, sender, "belay vault 1", 44));
  const cipher = createCipheriv("aes-256-gcm", material.subarray(0, 32), material.subarray(32));
  const encrypted = Buffer.concat([cipher.update(value), cipher.final()]);
  return [sender, encrypted, cipher.getAuthTag()].map((part) => part.toString("base64url")).join(".");
}

/** The scope's public key. The first call makes the pair, and puts the private half in `folder`. */
export async function ensureVaultKey(tx: Transaction, folder: string): Promise<VaultKey> {
  const existing = await tx.from(vaultKeys).selectAll().executeTakeFirst();
  if (existing) return existing;
  const id = tx.newId();
  const { publicKey, privateKey } = generateKeyPairSync("x25519");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const pem = privateKey.export({ type: "pkcs8", format: "pem" });
  writeFileSync(join(folder, `vault-${id}.pem`), pem, { mode: 0o600, flush: true });
  return tx.insert(vaultKeys, "vault.create", { id, publicKey: publicKey.export(SPKI).toString("base64url") });
}

export async function keepVaulted(tx: Transaction, secrets: readonly Secret[]): Promise<void> {
  if (secrets.length === 0 || tx.keys === undefined) return;
  const key = await ensureVaultKey(tx, tx.keys);
  const recipient = createPublicKey({ key: Buffer.from(key.publicKey, "base64url"), ...SPKI });
  const rows = secrets.map(({ id, owner, value }) => ({ id, owner, keyId: key.id, sealed: seal(value, recipient) }));
  await tx.insertMany(vaultedValues, "vault.keep", rows);
}

/** Erases the values whose tokens a record held `before` and holds no longer. */
export async function dropVaulted(tx: Transaction, kind: RecordKind, before: Row, after?: Row): Promise<void> {
  if (!Object.values(before).join().includes("[vault:")) return;
  const remaining = Object.values(after ?? {}).join();
  const owned = await tx.from(vaultedValues).select("id").where("owner", "=", `${kind.name}/${before.id}`).execute();
  for (const { id } of owned) if (!remaining.includes(id)) await tx.remove(vaultedValues, "vault.erase", id);
}
