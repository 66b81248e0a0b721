import {
  type Block,
  countLive,
  countOf,
  dayOf,
  type Episode,
  type Loop,
  latestEpisodes,
  liveDecisions,
  openDisputes,
  openLoops,
  pinnedEpisodes,
  RANK,
  salienceOf,
} from "@belay/memory";
import { asData, clip } from "@belay/text";
import { episodeLine, serveEpisodes } from "../episode-view.ts";
import type { Project } from "../project/project.ts";
import { describeDispute } from "./disputes.ts";

const LATEST_EPISODES = 8;
const LATEST_DECISIONS = 3;
const MOST_DISPUTES = 5;
const LINE_BYTES = 300;
const SIDE_BYTES = 160;
const DISPUTE_BYTES = 1_200;
const LOOP_BYTES = 700;

/** The other side of a dispute is not added: disputes have a block of their own. */
async function linesFor(project: Project, episodes: readonly Episode[], maxBytes: number): Promise<string[]> {
  const served = (await serveEpisodes(project, episodes)).filter(({ id }) => episodes.some((one) => one.id === id));
  return served.map((episode) => episodeLine(episode, maxBytes));
}

export async function pinBlock(project: Project): Promise<Block> {
  const lines = await linesFor(project, await pinnedEpisodes(project.store), Number.POSITIVE_INFINITY);
  return { heading: "Standing notes", lines, noun: "standing note", rank: RANK.pins };
}

export async function disputeBlock({ store }: Project): Promise<Block> {
  const open = await openDisputes(store);
  const latest = open.slice(-MOST_DISPUTES).reverse();
  const described = await Promise.all(latest.map((dispute) => describeDispute(store, dispute, SIDE_BYTES)));
  const heading = "Disputed (rely on no side until a person rules)";
  const lines = described.map((line) => `- ${line}`);
  return { heading, lines, noun: "dispute", total: open.length, rank: RANK.disputes, maxBytes: DISPUTE_BYTES };
}

function loopLine(loop: Loop, now: number): string {
  const { id, type, text, dueAt } = loop;
  const labels = [type, salienceOf(loop, now), ...(dueAt === null ? [] : [`by ${dayOf(dueAt)}`])];
  return `- [${labels.join(", ")}] ${clip(asData(text), LINE_BYTES)} (${id})`;
}

export async function loopBlock({ store }: Project): Promise<Block> {
  const now = store.now();
  const pressing = (await openLoops(store, now)).filter((loop) => salienceOf(loop, now) !== "resting");
  const lines = pressing.map((loop) => loopLine(loop, now));
  return { heading: "Owed", lines, noun: "loop", rank: RANK.rest, maxBytes: LOOP_BYTES };
}

/** The latest decisions, and the latest of the other episodes that no block shows. */
export async function episodeBlocks(project: Project): Promise<Block[]> {
  const { store } = project;
  const unpinned = liveDecisions(store).where("pinnedAt", "is", null);
  const decisions = await unpinned.selectAll().orderBy("seq", "desc").limit(LATEST_DECISIONS).execute();
  const shown = new Set([...decisions, ...(await pinnedEpisodes(store))].map(({ id }) => id));
  const latest = (await latestEpisodes(store, LATEST_EPISODES)).filter(({ id }) => !shown.has(id));
  return [
    {
      heading: "Latest decisions",
      lines: await linesFor(project, decisions, LINE_BYTES),
      noun: "decision",
      total: await countOf(unpinned),
      rank: RANK.rest,
    },
    {
      heading: "Latest episodes",
      lines: await linesFor(project, latest, LINE_BYTES),
      noun: "episode",
      total: (await countLive(store)) - shown.size,
      rank: RANK.rest,
    },
  ];
}
