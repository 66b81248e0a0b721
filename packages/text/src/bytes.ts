import { readFileSync, statSync } from "node:fs";
import { BelayError } from "@belay/contracts";

const MAX_FILE_BYTES = 10_000_000;

/** The bytes of a file that a person names. One past the limit is refused before it is read. */
export function readBytes(path: string, maxBytes = MAX_FILE_BYTES): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new BelayError("input", "no-such-file", `${path} is not a file.`);
  if (stats.size > maxBytes)
    throw new BelayError("input", "too-large", `${path} is over the limit of ${maxBytes} bytes.`);
  return readFileSync(path);
}
