export type { Claim } from "./claim.ts";
export { type Merged, mergeClaims, votesNeeded } from "./merge.ts";
export { type ListedClaim, readClaims } from "./read.ts";
