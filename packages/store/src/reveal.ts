import { existsSync, readFileSync } from "node:fs";
import { type Actor, BelayError, requirePerson } from "@belay/contracts";
import { vaultIds } from "@belay/text";
import { unseal } from "./seal.ts";
import type { Store } from "./store.ts";
import { vaultedValues, vaultKeyFile } from "./vault.ts";

/** The value behind a vault token, or behind its id. Only an operator may see it, and the journal notes who did. */
export async function revealVaulted(store: Store, actor: Actor, token: string): Promise<string> {
  requirePerson(actor, "reveal a value");
  const [id = token] = vaultIds(token);
  const vaulted = await store.get(vaultedValues, id);
  if (!vaulted) {
    throw new BelayError("input", "not-found", `The vault holds no value ${id}. A value is erased with its record.`);
  }
  const file = vaultKeyFile(store.keys ?? "", vaulted.keyId);
  if (!existsSync(file)) {
    const message = `The vault's private key is not at ${file}. Copy it there from the machine that made the project.`;
    throw new BelayError("failed", "vault-key-missing", message);
  }
  const value = unseal(readFileSync(file, "utf8"), id, vaulted.sealed);
  await store.write(actor, async (tx) => tx.note("vault.reveal", id));
  return value;
}
