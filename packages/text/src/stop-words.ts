/** English words that say nothing about a text's subject. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about after again all also am an and any are as at be because been before being both but by can could d did do does
  doing don for from had has have having he her here him his how i if in into is it its just ll m me more most my no nor
  not now of off on once only or other our out over re s she should so some such t than that the their them then there
  these they this those through to too up us ve very was we were what when where which while who whom why will with would
  you your`.split(/\s+/),
);
