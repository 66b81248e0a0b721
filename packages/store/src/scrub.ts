import { isSecretName, replaceSensitive, vaultToken } from "@belay/text";
import { storable } from "./reader.ts";
import type { Cell, RecordKind } from "./records.ts";

/** A sensitive value that was taken out of a record, on its way to the vault. */
export interface Secret {
  id: string;
  /** `kind/id` of the record that holds its token. */
  owner: string;
  value: string;
}

/** A record's fields as they may be stored, and what was taken out. With no folder for keys, nothing is kept. */
export function scrub<Fields extends object>(
  kind: RecordKind,
  recordId: string,
  given: Fields,
  { keys, newId }: { keys: string | undefined; newId: () => string },
): { fields: Fields; secrets: Secret[] } {
  const secrets: Secret[] = [];
  const take = (value: string, sensitiveKind: string): string => {
    if (keys === undefined) return vaultToken(sensitiveKind);
    const id = newId();
    secrets.push({ id, owner: `${kind.name}/${recordId}`, value });
    return vaultToken(sensitiveKind, id);
  };
  const scrubMember = (name: string, value: unknown): unknown => {
    if (typeof value !== "string" || value === "") return value;
    return isSecretName(name) && !value.startsWith("[vault:")
      ? take(value, "credential")
      : replaceSensitive(value, take);
  };
  const scrubField = (name: string, value: Cell): Cell => {
    if (typeof value !== "string") return value;
    if (kind.fields[name] === "json") return JSON.stringify(JSON.parse(value, scrubMember));
    return storable(kind.fields[name] === "text" ? replaceSensitive(value, take) : value);
  };
  const present = Object.entries(given).filter(
    ([name, value]) => value !== undefined && (name === "id" || name in kind.fields),
  );
  const fields = Object.fromEntries(present.map(([name, value]) => [name, scrubField(name, value)]));
  return { fields: fields as Fields, secrets };
}
