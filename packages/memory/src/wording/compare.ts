import { meaningfulWords, redact, sharedTerms, terms } from "@belay/text";
import { areOpposed, figuresBeyond, numbersIn } from "./particulars.ts";

const SAME_CLAIM = 0.7;
const REWORDED = 0.75;
const COPIED = 0.9;

/** What a model puts round a memory when it says it back. */
const FRAMING = `according already always confirmed earlier every know known memory mentioned note noted previously recall
  recalled recorded remember reminder said says still understand usually`;
/** The label and the id with which an episode is served. */
const SERVED_MARKS = /^\W*\[\d{4}-\d\d-\d\d[^\]]{0,300}\]|\([a-z2-9]{12}\)\s*$/g;
const DAY_LOCALES = "en de nl sv fr es pt it pl tr id vi ru uk el ar he hi zh ja ko th".split(" ");

let weekdays: string[] | undefined;

/** The days of the week that a text names, in any major language, whatever their endings. */
function weekdaysIn(text: string): string[] {
  weekdays ??= DAY_LOCALES.flatMap((locale) => {
    const format = new Intl.DateTimeFormat(locale, { weekday: "long", timeZone: "UTC" });
    const names = Array.from({ length: 7 }, (_, day) => format.format(day * 86_400_000).toLowerCase());
    return names.map((name) => name.replace("星期", "周").replace(/[ая]$|-feira$/, ""));
  });
  const said = text.toLowerCase().replace(/星期|週/g, "周");
  return weekdays.filter((name) => said.includes(name));
}

/** The share of a text's meaningful words that another text has too. */
function shareIn(text: string, other: string): number {
  const distinct = new Set(meaningfulWords(text).map(String)).size;
  return distinct === 0 ? 0 : sharedTerms(text, other).length / distinct;
}

/** Whether two texts agree in their figures, in what they deny, and in this share of their words. */
function agree(one: string, other: string, share: number): boolean {
  if (one === other) return true;
  if (shareIn(one, other) < share || shareIn(other, one) < share || areOpposed(one, other)) return false;
  return figuresBeyond(one, other).length === 0 && figuresBeyond(other, one).length === 0;
}

/** Whether a claim is an earlier one in other words, and so may keep its level. */
export function isSameClaim(claim: string, earlier: string): boolean {
  return agree(redact(claim), redact(earlier), SAME_CLAIM);
}

/** Whether a claim says what one episode says, and no more or less. */
export function isCopy(claim: string, episode: string): boolean {
  return agree(redact(claim), redact(episode), COPIED);
}

/** Whether a text tells of an earlier one's occasion again: in mostly its words, and with no new figure or day. */
export function isRewording(text: string, earlier: string): boolean {
  if (shareIn(text, earlier) < REWORDED || figuresBeyond(text, earlier).length > 0) return false;
  const knownDays = weekdaysIn(earlier);
  return weekdaysIn(text).every((day) => knownDays.includes(day));
}

/** Whether a text says a recalled one back. An echo is dropped, so a single term of its own clears a text. */
export function isEcho(text: string, recalled: string): boolean {
  const said = text.replace(SERVED_MARKS, "");
  const known = new Set(terms(`${recalled} ${FRAMING}`));
  if (terms(said).some((term) => !known.has(term))) return false;
  const sameNumbers = numbersIn(said).join() === numbersIn(recalled).join();
  return sameNumbers && shareIn(recalled, said) >= REWORDED && !areOpposed(said, recalled);
}
