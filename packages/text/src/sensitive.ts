export type SensitiveKind = "credential";

/** A stretch of text that must not be stored in the clear. Offsets are UTF-16 code units; `end` is exclusive. */
export interface SensitiveSpan {
  kind: SensitiveKind;
  start: number;
  end: number;
}

const SECRET_NAME = "(?:secret|token|passw(?:or)?d|passphrase|(?:api|access|private|secret)[_-]?key)";
const ENDS_IN_SECRET_NAME = new RegExp(`${SECRET_NAME}$`, "i");
const VAULT_TOKEN = /\[vault:([a-z-]+)(?::[a-z0-9]+)?\]/g;

/** Group 1 of each pattern is the secret. */
const CREDENTIALS: readonly RegExp[] = [
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$))/dg,
  /\b((?:gh[pousr]_|github_pat_|glpat-|npm_|sk-|[sr]k_(?:live|test)_|xox[abprs]-|AIza)[\w-]{20,})/dg,
  /\b((?:AKIA|ASIA)[A-Z0-9]{16})\b/dg,
  /\b(?:Bearer|Authorization: Basic) ([\w.~+/=-]{16,})/dg,
  /:\/\/[^\s:/@]{0,100}:([^\s/@]{1,200})@/dg,
  new RegExp(String.raw`${SECRET_NAME}["']?[ \t]{0,8}[=:][ \t]{0,8}["']([^"'\n]{6,})["']`, "dgi"),
  new RegExp(String.raw`${SECRET_NAME}(?:=|: (?=\S{0,200}\d))([^\s"'$=][^\s"';&]{5,})`, "dgi"),
];

/** The sensitive spans of a text, in order and apart from one another. A vault token is never one. */
export function findSensitive(text: string): SensitiveSpan[] {
  const found = CREDENTIALS.flatMap((pattern) => [...text.matchAll(pattern)])
    .filter((match) => !match[1]?.startsWith("[vault:"))
    .map((match) => match.indices?.[1] as [number, number])
    .sort(([one], [other]) => one - other);
  const spans: SensitiveSpan[] = [];
  for (const [start, end] of found) {
    const last = spans.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else spans.push({ kind: "credential", start, end });
  }
  return spans;
}

/** Whether a field with this name holds a credential, whatever its value looks like. */
export function isSecretName(name: string): boolean {
  return ENDS_IN_SECRET_NAME.test(name);
}

/** What stands in a text in place of a sensitive value. With no id, the value was not kept. */
export function vaultToken(kind: string, id?: string): string {
  return id ? `[vault:${kind}:${id}]` : `[vault:${kind}]`;
}

/** Puts `replace`'s answer in place of each sensitive span. */
export function replaceSensitive(text: string, replace: (value: string, kind: SensitiveKind) => string): string {
  let result = "";
  let copied = 0;
  for (const { kind, start, end } of findSensitive(text)) {
    result += text.slice(copied, start) + replace(text.slice(start, end), kind);
    copied = end;
  }
  return result + text.slice(copied);
}

/** The text with neither sensitive values nor vault ids, so that a text and its stored form compare as equal. */
export function redact(text: string): string {
  return replaceSensitive(text, (_, kind) => vaultToken(kind)).replace(VAULT_TOKEN, (_, kind) => vaultToken(kind));
}
