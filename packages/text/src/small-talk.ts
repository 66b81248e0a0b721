import { terms } from "./terms.ts";

const WORDS = `able actually add ahead alright already always another anything anyway around away back bad best better big bit
  bye call certainly come continue cool definitely different done else enough even ever everything exactly fine first fix get give
  go good great happen hello help hey hi hmm however instead keep kind know later let lgtm like little look lot make may
  maybe mean mention need never new next nice nope nothing oh ok okay one perfect please probably proceed put quite really
  right say see seem since someone something soon sorry sound still stuff sure take tell thank thing think though time
  today try two type use want way well whatever without wow yeah yep yes yet`;

let smallTalk: ReadonlySet<string> | undefined;

/** Whether an English term is so everyday that it turns up in a request on any subject. */
export function isSmallTalk(term: string): boolean {
  smallTalk ??= new Set(terms(WORDS));
  return smallTalk.has(term);
}
