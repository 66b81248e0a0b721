/** English words, each with the forms that no stemmer can trace to it. Forms with another common meaning are left out. */
const FAMILIES = `become became, begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
  child children, choose chose chosen, come came, draw drew drawn, drive drove driven, eat ate eaten, fall fell fallen,
  feel felt, fight fought, find found, fly flew flown, foot feet, forget forgot forgotten, freeze froze frozen,
  get got gotten, give gave given, go went gone goes, grow grew grown, hang hung, hear heard, hide hid hidden, hold held,
  index indices, keep kept, know knew known, lead led, learn learnt, lose lost, make made, man men, mean meant, meet met,
  mouse mice, overwrite overwrote overwritten, pay paid, rebuild rebuilt, rewrite rewrote rewritten, ride rode ridden,
  run ran, say said, see saw seen, sell sold, send sent, show shown, sing sang sung, sit sat, sleep slept,
  speak spoke spoken, spend spent, stand stood, steal stole stolen, swim swam, take took taken, teach taught, tell told,
  think thought, throw threw thrown, understand understood, wake woke, wear wore worn, win won, woman women,
  write wrote written`;

export const BASE_FORMS: ReadonlyMap<string, string> = new Map(
  FAMILIES.split(/,\s+/).flatMap((family) => {
    const [base = "", ...forms] = family.split(" ");
    return forms.map((form) => [form, base] as const);
  }),
);
