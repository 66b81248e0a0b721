export { toMarkdown } from "./markdown.ts";
export { toSarif } from "./sarif.ts";
export { ADVICE, costLine, nameOf, placeOf, readingOf, seatsOf, voicesOf } from "./words.ts";
