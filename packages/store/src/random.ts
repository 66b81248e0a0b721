import { randomFillSync } from "node:crypto";

const ID_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789";
const ID_LENGTH = 12;
const SALT_BYTES = 16;

/** One call for many ids and salts costs hardly more than a call for one. */
const pool = Buffer.alloc(4_096);
let used = pool.length;

/** Where in the pool the next `count` unused bytes start. */
function draw(count: number): number {
  if (used + count > pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  used += count;
  return used - count;
}

/** Sixty random bits, in characters that are hard to misread. */
export function randomId(): string {
  const start = draw(ID_LENGTH);
  for (let at = start; at < used; at++) pool[at] = ID_ALPHABET.charCodeAt((pool[at] as number) % ID_ALPHABET.length);
  return pool.toString("latin1", start, used);
}

export function randomSalt(): string {
  return pool.toString("hex", draw(SALT_BYTES), used);
}
