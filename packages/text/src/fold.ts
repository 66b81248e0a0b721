/** Accents, Hebrew and Arabic vowel points, and characters that only shape or break a line. */
const ORNAMENTS = /[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f]|[\u00ad\u0640\u200c\u2060\ufeff]|\u200d/g;
const UNCOMPOSED: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const UNCOMPOSED_LETTER = new RegExp(`[${Object.keys(UNCOMPOSED).join("")}]`, "g");

export const isAscii = (text: string): boolean => !/[\u0080-\uffff]/.test(text);

/** The text without accents, ligatures or full-width forms. It keeps its case. */
export function plain(text: string): string {
  return isAscii(text) ? text : text.normalize("NFKD").replace(ORNAMENTS, "").normalize("NFC");
}

/** The text in the one form that all its spellings share: plain, and in lower case. */
export function fold(text: string): string {
  if (isAscii(text)) return text.toLowerCase();
  return plain(text)
    .toLowerCase()
    .replace(UNCOMPOSED_LETTER, (letter) => UNCOMPOSED[letter] ?? letter);
}
