import type { Transaction } from "@belay/store";
import type { Continuity } from "../continuity.ts";
import { disputesBySide } from "../dispute.ts";
import { citations, listPatterns, PROVEN, patterns } from "../pattern.ts";
import { DAY_MS } from "../time.ts";
import { admitPatterns, declareContradictions } from "./candidates.ts";
import type { WrapDraft } from "./draft.ts";
import { type Candidate, graduate, type Verdict } from "./graduation.ts";
import { frozenEpisodes, type Wrap } from "./wrap.ts";

const QUIET_MS = 14 * DAY_MS;
const OVERCITED = 3;

async function applyVerdict(tx: Transaction, { draft, pattern }: Candidate, verdict: Verdict): Promise<void> {
  const { level, outcome, fresh } = verdict;
  if (outcome === "ungrounded") {
    await tx.update(patterns, "pattern.unground", pattern.id, { level, state: "active", ungroundedAt: tx.now });
  }
  if (fresh.length === 0) return;
  const grounded = { level, claim: draft.claim, state: "active", groundedAt: tx.now, ungroundedAt: null } as const;
  await tx.update(patterns, outcome === "climbed" ? "pattern.climb" : "pattern.ground", pattern.id, grounded);
  const rows = fresh.map(({ episode, ...cited }) => ({
    ...cited,
    id: tx.newId(),
    pattern: pattern.id,
    episode: episode.id,
  }));
  await tx.insertMany(citations, "pattern.cite", rows);
}

function flagUndeclared(tx: Transaction, { draft, pattern }: Candidate, { level, outcome }: Verdict): string[] {
  if (outcome !== "climbed" || level < PROVEN || draft.contradicts) return [];
  tx.note("pattern.undeclared", pattern.id);
  return [`${draft.name} is now proven, and did not declare what it contradicts. If nothing, say "contradicts": [].`];
}

function flagOvercited(tx: Transaction, candidates: readonly Candidate[], frozenIds: Iterable<string>): string[] {
  return [...frozenIds].flatMap((id) => {
    const citing = candidates.filter(({ draft }) => draft.evidence.some(({ episode }) => episode === id));
    if (citing.length < OVERCITED) return [];
    tx.note("episode.overcited", id);
    const names = citing.map(({ draft }) => draft.name).join(", ");
    return `${id} is flagged: it is cited by ${citing.length} patterns (${names}), and one episode seldom shows so much.`;
  });
}

/** Judges and stores each pattern of a draft. */
export async function savePatterns(
  tx: Transaction,
  { wrap, draft, before, attended }: { wrap: Wrap; draft: WrapDraft; before: Continuity; attended: boolean },
): Promise<{ verdicts: Verdict[]; warnings: string[] }> {
  const candidates = await admitPatterns(tx, draft, before);
  const warnings = await declareContradictions(tx, candidates);
  const frozen = new Map((await frozenEpisodes(tx, wrap)).map((episode) => [episode.id, episode]));
  const disputed = new Set((await disputesBySide(tx)).keys());
  const verdicts: Verdict[] = [];
  for (const candidate of candidates) {
    const verdict = graduate(candidate, { wrap: wrap.id, frozen, disputed, attended });
    await applyVerdict(tx, candidate, verdict);
    verdicts.push(verdict);
    warnings.push(...flagUndeclared(tx, candidate, verdict));
  }
  return { verdicts, warnings: [...warnings, ...flagOvercited(tx, candidates, frozen.keys())] };
}

/** Takes the proven patterns that have gone quiet out of the frame, and names them. A disputed one stays in view. */
export async function crystallise(tx: Transaction): Promise<string[]> {
  const disputed = await disputesBySide(tx);
  const proven = (await listPatterns(tx)).filter(({ level, state }) => level === PROVEN && state === "active");
  const quiet = proven.filter(({ id, groundedAt }) => tx.now - groundedAt >= QUIET_MS && !disputed.has(id));
  for (const { id } of quiet) await tx.update(patterns, "pattern.crystallise", id, { state: "crystal" });
  return quiet.map(({ name }) => name);
}
