import { type Actor, BelayError } from "@belay/contracts";

export function requirePerson({ kind }: Actor, deed: string): void {
  if (kind !== "operator") throw new BelayError("refused", "operator-only", `Only a person may ${deed}.`);
}
