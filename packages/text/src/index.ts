export { asData, byteLength, clip, counted, fitLines, shellWord, visible } from "./display.ts";
export { fold } from "./fold.ts";
export { lineageOf } from "./lineage.ts";
export { quoteFinder } from "./quote.ts";
export {
  findSensitive,
  isSecretName,
  redact,
  replaceSensitive,
  type SensitiveKind,
  type SensitiveSpan,
  vaultToken,
} from "./sensitive.ts";
export { meaningfulWords, sharedTerms } from "./shared-terms.ts";
export { rootOf, terms } from "./terms.ts";
