import type { Actor } from "@belay/contracts";
import { fingerprintOf } from "./duplicates.ts";
import type { Episode, EpisodeType } from "./episode.ts";
import type { NewEpisode } from "./new-episode.ts";

/** What the write itself gives to an episode. */
export interface Placement {
  id: string;
  seq: number;
  now: number;
  actor: Actor;
}

/** `Staging.Port = 7200` has the key `staging.port`. */
function keyOf(fact: string): string {
  return fact.slice(0, fact.indexOf("=")).trim().normalize("NFKC").toLowerCase();
}

/** An episode that has any part of a decision is one, unless it says otherwise. */
export function typeOf({ type, decider, rationale, premises }: NewEpisode): EpisodeType {
  return type ?? (decider || rationale || premises ? "decision" : "observation");
}

/** The row for an episode that has passed the schema gate. */
export function toEpisode(given: NewEpisode, { id, seq, now, actor }: Placement): Episode {
  const type = typeOf(given);
  const author = given.author ?? actor.name;
  return {
    id,
    seq,
    type,
    content: given.content,
    basis: given.basis ?? (actor.kind === "operator" ? "human" : "claimed"),
    quote: given.quote ?? null,
    file: given.file ?? null,
    receipt: given.receipt ?? null,
    at: given.at ?? now,
    session: given.session ?? actor.session ?? null,
    author,
    ref: given.ref ?? null,
    branch: given.branch ?? null,
    fingerprint: fingerprintOf(given.content),
    fact: given.fact ?? null,
    factKey: given.fact ? fingerprintOf(keyOf(given.fact)) : null,
    factValue: given.fact ? fingerprintOf(given.fact.replace(/\s*=\s*/, "=")) : null,
    decider: type === "decision" ? (given.decider ?? author) : null,
    rationale: given.rationale ?? null,
    premises: given.premises ? JSON.stringify(given.premises) : null,
    supersededBy: null,
    pinnedAt: null,
    batch: null,
  };
}
