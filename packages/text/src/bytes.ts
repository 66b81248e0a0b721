import { closeSync, openSync, readSync, statSync } from "node:fs";
import { BelayError } from "@belay/contracts";

const MAX_FILE_BYTES = 10_000_000;

/** A pipe or a device states no size, and may never end. */
function readUpTo(path: string, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  const file = openSync(path, "r");
  try {
    let filled = 0;
    for (let read = 1; read > 0 && filled < length; filled += read) read = readSync(file, bytes, { offset: filled });
    return bytes.subarray(0, filled);
  } finally {
    closeSync(file);
  }
}

/** The bytes of a file that a person names. One past the limit is refused before it is read. */
export function readBytes(path: string, maxBytes = MAX_FILE_BYTES): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new BelayError("input", "no-such-file", `${path} is not a file.`);
  const bytes = stats.size > maxBytes ? undefined : readUpTo(path, stats.isFile() ? stats.size : maxBytes + 1);
  if (bytes && bytes.length <= maxBytes) return bytes;
  throw new BelayError("input", "too-large", `${path} is over the limit of ${maxBytes} bytes.`);
}
