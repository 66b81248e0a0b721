import { type Actor, parseInput } from "@belay/contracts";
import { type Reader, runSql, type Store, type Transaction } from "@belay/store";
import { settleConflicts } from "./conflicts.ts";
import { isRepeat } from "./duplicates.ts";
import { type Episode, episodes, liveEpisodes, requireLive } from "./episode.ts";
import { toEpisode } from "./episode-row.ts";
import { type NewEpisode, newEpisode } from "./new-episode.ts";
import { isEcho } from "./wording/compare.ts";

/** An episode as it is stored, and what the gates made of it. */
export type Recorded = Episode & {
  /** True when nothing was added, and this is the episode that already said it. */
  repeat: boolean;
  /** The id of the dispute that it opened or joined. */
  dispute: string | undefined;
};

export interface RecordOptions {
  /** What the model was shown from memory: each text, with the id of the episode behind it. */
  recalled?: readonly Pick<Episode, "id" | "content">[] | undefined;
}

/** The `seq` of the next episode. It is past every wrap too, since the last episodes may have been forgotten. */
export async function nextSeq({ db, scope }: Reader): Promise<number> {
  const statement = `select (select max(seq) from episodes where scope = ?) as recorded,
    (select max(through) from wraps where scope = ?) as frozen`;
  const [last] = await runSql<{ recorded: number | null; frozen: number | null }>(db, statement, [scope, scope]);
  return Math.max(last?.recorded ?? 0, last?.frozen ?? 0) + 1;
}

/** The live episode that already says what this one says. */
async function findTwin(
  tx: Transaction,
  episode: Episode,
  replaced: Episode | undefined,
): Promise<Episode | undefined> {
  // Most episodes are new, and a plain look says so in a fraction of the time.
  const any = "select 1 from episodes where scope = ? and fingerprint = ? limit 1";
  if ((await runSql(tx.db, any, [tx.scope, episode.fingerprint])).length === 0) return undefined;
  const alike = await liveEpisodes(tx).selectAll().where("fingerprint", "=", episode.fingerprint).execute();
  const twins = alike.filter(({ id }) => id !== replaced?.id).sort((one, other) => other.seq - one.seq);
  if (!isRepeat(episode, twins)) return undefined;
  return twins.find((twin) => isRepeat(episode, [twin])) ?? twins[0];
}

/** The episode whose recalled text this one only says again. */
async function findEchoed(
  tx: Transaction,
  episode: Episode,
  { recalled = [] }: RecordOptions,
): Promise<Episode | undefined> {
  const source = recalled.find(({ content }) => isEcho(episode.content, content));
  const original = source && (await tx.get(episodes, source.id));
  return original && episode.basis === "claimed" && isRepeat(episode, [original]) ? original : undefined;
}

/** Passes an episode through the write gates. Your code resolves its `basis`: never let the model state one. */
export async function recordEpisode(
  store: Store,
  actor: Actor,
  input: NewEpisode,
  options: RecordOptions = {},
): Promise<Recorded> {
  const given = parseInput(newEpisode, input, "The episode");
  return store.write(actor, async (tx) => {
    const replaced = given.supersedes === undefined ? undefined : await requireLive(tx, given.supersedes);
    const row = toEpisode(tx, given, await nextSeq(tx));
    const known = (await findTwin(tx, row, replaced)) ?? (replaced ? undefined : await findEchoed(tx, row, options));
    const episode = known ?? (await tx.insert(episodes, "episode.record", row));
    const dispute = known && !replaced ? undefined : await settleConflicts(tx, episode, replaced);
    return { ...episode, repeat: known !== undefined, dispute: dispute?.id };
  });
}
