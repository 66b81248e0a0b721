import type { Comparer } from "./comparer.ts";
import { type Field, Lexicon, MISSING } from "./fields.ts";

/** Each record is compared with at most this many that it chose, so the work grows as the records do. */
const NEIGHBOURS = 12;
/** How many holders of its keys a record may look through. The rarest keys are spent on first. */
const LOOKS = 400;
/** Of a key with too many holders to look through, this many are looked at. */
const WINDOW = 16;
const KEYS_PER_VALUE = 6;

/** Lists of numbers, packed end to end: list `n` runs from `starts[n]` to `starts[n + 1]`. */
interface Lists {
  starts: Int32Array;
  items: Int32Array;
}

/** A way to give records keys: how many keys there are, and those of one record. */
interface Keying {
  size: number;
  keysOf(record: number): readonly number[];
}

function byValue({ values, codes }: Pick<Field, "values" | "codes">): Keying {
  return {
    size: values.strings.length,
    keysOf: (record) => (codes[record] === MISSING ? [] : [codes[record] as number]),
  };
}

/** Common values are rare together. Their order is ignored, which also finds names in each other's columns. */
function byValuesTogether(fields: readonly Field[], size: number): Keying {
  const values = new Lexicon();
  const codes = new Int32Array(size).map((_, record) => {
    const parts = fields.map((field) => field.values.strings[field.codes[record] as number]);
    return parts.includes(undefined) ? MISSING : values.add(parts.sort().join("\n"));
  });
  return byValue({ values, codes });
}

function keyingsOf({ fields, wordings }: Comparer, size: number): Keying[] {
  const keyings = fields.map(byValue);
  for (const [at, wording] of wordings.entries()) {
    if (!wording) continue;
    const { counts } = wording.words;
    const rarest = wording.wordsOf.map((words) =>
      words
        .filter((word) => (counts[word] as number) > 1)
        .sort((one, other) => (counts[one] as number) - (counts[other] as number))
        .slice(0, KEYS_PER_VALUE),
    );
    const { codes } = fields[at] as Field;
    keyings.push({ size: counts.length, keysOf: (record) => rarest[codes[record] as number] ?? [] });
  }
  const names = fields.filter(({ kind }) => kind === "givenName" || kind === "familyName");
  return names.length > 1 ? [...keyings, byValuesTogether(names, size)] : keyings;
}

function listKeys(keyings: readonly Keying[], size: number): Lists {
  const starts = new Int32Array(size + 1);
  const items: number[] = [];
  for (let record = 0; record < size; record++) {
    let offset = 0;
    for (const keying of keyings) {
      for (const key of keying.keysOf(record)) items.push(offset + key);
      offset += keying.size;
    }
    starts[record + 1] = items.length;
  }
  return { starts, items: Int32Array.from(items) };
}

/** The holders of each key, and for each entry of `keys`, where its record stands among them. */
function invert(keys: Lists, keyCount: number): Lists & { places: Int32Array } {
  const starts = new Int32Array(keyCount + 1);
  for (const key of keys.items) starts[key + 1] = (starts[key + 1] as number) + 1;
  for (let key = 0; key < keyCount; key++) starts[key + 1] = (starts[key + 1] as number) + (starts[key] as number);
  const next = starts.slice();
  const items = new Int32Array(keys.items.length);
  let record = 0;
  const places = keys.items.map((key, entry) => {
    while (entry >= (keys.starts[record + 1] as number)) record++;
    const place = next[key] as number;
    next[key] = place + 1;
    items[place] = record;
    return place;
  });
  return { starts, items, places };
}

/** Tallies how much one record shares with others. */
class Tally {
  readonly #scores: Float32Array;
  readonly #met = new Int32Array(LOOKS);
  #count = 0;

  constructor(size: number) {
    this.#scores = new Float32Array(size);
  }

  add(record: number, weight: number): void {
    const score = this.#scores[record] as number;
    if (score === 0) this.#met[this.#count++] = record;
    this.#scores[record] = score + weight;
  }

  /** Fills `best` with the records that share most, and starts afresh. */
  takeBest(best: Int32Array): void {
    const scores = this.#scores;
    let kept = 0;
    let floor = 0;
    for (let met = 0; met < this.#count; met++) {
      const record = this.#met[met] as number;
      const score = scores[record] as number;
      if (score <= floor) continue;
      let at = kept < best.length ? kept++ : kept - 1;
      for (; at > 0 && (scores[best[at - 1] as number] as number) < score; at--) best[at] = best[at - 1] as number;
      best[at] = record;
      if (kept === best.length) floor = scores[best[kept - 1] as number] as number;
    }
    while (this.#count > 0) scores[this.#met[--this.#count] as number] = 0;
  }
}

/** For each record, the NEIGHBOURS with which it shares the rarest values and words; MISSING where there are fewer. */
function findNeighbours(keys: Lists, keyCount: number, size: number): Int32Array {
  const { starts, items, places } = invert(keys, keyCount);
  const holders = keys.items.map((key) => (starts[key + 1] as number) - (starts[key] as number));
  const neighbours = new Int32Array(size * NEIGHBOURS).fill(MISSING);
  const tally = new Tally(size);
  for (let record = 0; record < size; record++) {
    const entries: number[] = [];
    for (let entry = keys.starts[record] as number; entry < (keys.starts[record + 1] as number); entry++) {
      if ((holders[entry] as number) > 1) entries.push(entry);
    }
    let looks = LOOKS;
    for (const entry of entries.sort((one, other) => (holders[one] as number) - (holders[other] as number))) {
      const count = holders[entry] as number;
      const first = starts[keys.items[entry] as number] as number;
      const span = count <= looks ? count : Math.min(WINDOW, looks);
      const from = Math.min(places[entry] as number, first + count - span);
      const weight = Math.log(1 + size / count);
      for (let at = from; at < from + span; at++) if (items[at] !== record) tally.add(items[at] as number, weight);
      looks -= span;
    }
    tally.takeBest(neighbours.subarray(record * NEIGHBOURS, (record + 1) * NEIGHBOURS));
  }
  return neighbours;
}

/** The pairs of records that are worth comparing, each once, as `[one, other, one, other, …]`. */
export function candidatePairs(comparer: Comparer): Int32Array {
  const { size } = comparer;
  const keyings = keyingsOf(comparer, size);
  const keyCount = keyings.reduce((sum, keying) => sum + keying.size, 0);
  const neighbours = findNeighbours(listKeys(keyings, size), keyCount, size);
  const chose = (chooser: number, chosen: number): boolean => {
    for (let at = chooser * NEIGHBOURS; at < (chooser + 1) * NEIGHBOURS; at++)
      if (neighbours[at] === chosen) return true;
    return false;
  };
  const pairs = new Int32Array(neighbours.length * 2);
  let length = 0;
  for (let at = 0; at < neighbours.length; at++) {
    const record = Math.floor(at / NEIGHBOURS);
    const other = neighbours[at] as number;
    if (other === MISSING || (other < record && chose(other, record))) continue;
    pairs[length++] = record;
    pairs[length++] = other;
  }
  return pairs.subarray(0, length);
}
