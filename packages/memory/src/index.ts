export { type Adopted, adoptMemory, type ForeignMemory, type ForeignPattern } from "./adopt.ts";
export { type Association, associations, listAssociations } from "./association.ts";
export { type Continuity, readContinuity } from "./continuity.ts";
export { type Cued, MAX_CUED_EPISODES, recallOnCue } from "./cue.ts";
export { type Decision, decisionOf, liveDecisions } from "./decision.ts";
export {
  type Dispute,
  disputes,
  disputesBySide,
  leaveDisputes,
  openDisputes,
  sidesOf,
  withOtherSides,
} from "./dispute.ts";
export {
  countLive,
  countOf,
  EPISODE_TYPES,
  type Episode,
  type EpisodeType,
  episodes,
  liveEpisodes,
} from "./episode.ts";
export { typeOf } from "./episode-row.ts";
export { type ForgetOptions, type Forgotten, forgetEpisode, forgetScope } from "./forget.ts";
export { type Imported, importEpisodes } from "./import.ts";
export { type Evidence, evidenceFor, supportedLevel } from "./level.ts";
export { closeLoop, LOOP_TYPES, type Loop, loops, openLoop, openLoops, SALIENCES, salienceOf } from "./loop.ts";
export { type NewEpisode, newEpisode } from "./new-episode.ts";
export { openMemory } from "./open.ts";
export {
  citations,
  citationsOf,
  findPattern,
  listPatterns,
  type Pattern,
  PROVEN,
  patterns,
  patternsCiting,
} from "./pattern.ts";
export { pinEpisode, pinnedEpisodes, standingNotes, unpinEpisode } from "./pins.ts";
export { latestEpisodes, type RecallOptions, recall, recallCrystalsAndLoops } from "./recall.ts";
export { type Recorded, type RecordOptions, recordEpisode } from "./record.ts";
export { type Block, renderBlocks } from "./render/blocks.ts";
export { continuityBlocks, MAX_PROSE_BYTES, proseBytes, RANK, renderContinuity } from "./render/continuity.ts";
export { CAUSE, EPISODE_MARKS, NOTATION } from "./render/notation.ts";
export { BOTH, confirmPattern, readSides, retirePattern, ruleOnDispute, type Side } from "./ruling.ts";
export { memorySchema } from "./schema.ts";
export { SECTION_ROLES, SECTION_SCHEMAS, type Section, type SectionSchema, sections } from "./section.ts";
export { dayOf } from "./time.ts";
export { isEcho } from "./wording/compare.ts";
export { type Baton, currentBaton, grantBaton, releaseBaton } from "./wrap/baton.ts";
export type { Capture } from "./wrap/capture.ts";
export { type WrapDraft, wrapDraft } from "./wrap/draft.ts";
export type { Graduation } from "./wrap/graduation.ts";
export { cancelWrap, listVersions, renderVersion, rollBack, type Version } from "./wrap/history.ts";
export { type PreparedWrap, prepareWrap } from "./wrap/prepare.ts";
export { type SavedWrap, type SaveOptions, saveWrap } from "./wrap/save.ts";
export { countUnwrapped, wraps } from "./wrap/wrap.ts";
