import { createHmac, hash, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { replaceSensitive } from "@belay/text";
import type { Transaction } from "./transaction.ts";

/** The scope's key for digests. The first call makes it, and a write's lock keeps a second from being made. */
function digestKey(folder: string, scope: string): Buffer {
  const file = join(folder, `digest-${hash("sha256", scope).slice(0, 16)}.key`);
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(file, randomBytes(32), { mode: 0o600, flush: true });
  }
  return readFileSync(file);
}

/**
 * A text with a keyed digest in place of each sensitive value. It tells a changed value from the same one, and tells
 * nothing to one who lacks the folder of keys. With no such folder no value is kept, so all count as the same.
 */
export function blind({ keys, scope }: Transaction, text: string): string {
  return replaceSensitive(text, (value, kind) =>
    keys === undefined ? kind : createHmac("sha256", digestKey(keys, scope)).update(value).digest("hex"),
  );
}
