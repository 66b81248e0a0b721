import type { Actor } from "@belay/contracts";
import { sessionReceipts } from "@belay/gate";
import { evidenceFor, isEcho, listPatterns, type RecordOptions, recall } from "@belay/memory";
import { asData } from "@belay/text";
import { toldByBelay } from "../basis.ts";
import type { Project } from "../project/project.ts";

const CANDIDATES = 5;

/**
 * The memories that a session was shown and that `content` says back. A pattern stands for its latest episode.
 * A session without hooks leaves no receipts, and may have been shown anything.
 */
export async function findRecalled({ store }: Project, { session }: Actor, content: string): Promise<RecordOptions> {
  if (session === undefined) return {};
  const episodes = (await recall(store, content, { limit: CANDIDATES })).filter((one) => isEcho(content, one.content));
  const patterns = (await listPatterns(store)).filter(({ claim }) => isEcho(content, claim));
  if (episodes.length + patterns.length === 0) return {};

  const receipts = await sessionReceipts(store, session);
  const told = toldByBelay(receipts);
  const wasShown = (mark: string): boolean => receipts.length === 0 || told.some((text) => text.includes(mark));
  const recalled = episodes.filter(({ id }) => wasShown(id)).map(({ id, content }) => ({ id, content }));
  for (const { id, claim } of patterns.filter((pattern) => wasShown(asData(pattern.claim)))) {
    const latest = (await evidenceFor(store, id)).at(-1);
    if (latest) recalled.push({ id: latest.episode.id, content: claim });
  }
  return { recalled };
}
