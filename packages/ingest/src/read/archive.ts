import { unzipSync } from "fflate";
import { Refusal } from "./refusal.ts";

/** Refuses a docx or xlsx file that would unpack to too much. Only its table of contents is read. */
export function checkArchive(bytes: Buffer, maxBytes: number): void {
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      unpacked += originalSize;
      return false;
    },
  });
  if (unpacked <= maxBytes) return;
  const reason = `it unpacks to ${Math.ceil(unpacked / 1e6)} MB, and the limit is ${maxBytes / 1e6} MB`;
  throw new Refusal("too-large", reason, "Split it, or save it as text or CSV.");
}
