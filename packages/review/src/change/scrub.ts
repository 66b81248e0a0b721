import { replaceSensitive, vaultToken } from "@belay/text";

const SECRET_FILE =
  /(?:^|\/)(?:\.env(?:\.(?!example$|sample$|template$)[^/]+)?|\.netrc|\.pgpass|\.git-credentials|id_(?:rsa|ecdsa|ed25519)|[^/]+\.(?:pem|key|p12|pfx))$/i;

/** Whether a file exists to hold secrets. No pattern finds them all, so none of such a file is shown. */
export function holdsSecrets(path: string): boolean {
  return SECRET_FILE.test(path);
}

/** A whole file's lines with its secrets taken out. A secret that spans lines leaves them empty, so numbers still hold. */
export function scrubbedLines(content: string): string[] {
  const scrubbed = replaceSensitive(content, (value, kind) => vaultToken(kind) + value.replace(/[^\n]/g, ""));
  return scrubbed === "" ? [] : scrubbed.replace(/\r?\n$/, "").split(/\r?\n/);
}
