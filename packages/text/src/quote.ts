import { redact } from "./sensitive/spans.ts";

function comparable(text: string): string {
  return redact(text).normalize("NFC").replace(/\s+/g, "");
}

/** A test for whether a text holds `quote`, whitespace and vaulted values aside. A blank quote is nowhere. */
export function quoteFinder(quote: string): (text: string) => boolean {
  const wanted = comparable(quote);
  return (text) => wanted !== "" && comparable(text).includes(wanted);
}
