/** POLE+O: every entity is one of these, and entities of two types are never merged. */
export const ENTITY_TYPES = ["Person", "Object", "Location", "Event", "Organization"] as const;
export type EntityType = (typeof ENTITY_TYPES)[number];

/** What a column can hold. This is all that entity resolution is told. */
export const KINDS = [
  "name",
  "givenName",
  "familyName",
  "email",
  "phone",
  "date",
  "address",
  "city",
  "postcode",
  "id",
  "category",
  "number",
  "text",
] as const;
export type Kind = (typeof KINDS)[number];

/** Entity resolution also compares the fingerprints that vaulted identifiers leave. */
export type FieldKind = Kind | "fingerprint";

/** Least sensitive first. */
export const SENSITIVITIES = ["public", "internal", "confidential", "restricted"] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

export function mayRead(clearance: Sensitivity, sensitivity: Sensitivity): boolean {
  return SENSITIVITIES.indexOf(sensitivity) <= SENSITIVITIES.indexOf(clearance);
}

/** A row's values by column. An empty cell is absent. */
export type Values = Record<string, string>;

/** A name without its case, spacing or punctuation, so that `First Name` and `first_name` are one column. */
export function plainName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#%]/gu, "");
}
