import type { Actor } from "@belay/contracts";
import type { Store } from "@belay/store";
import { byteLength } from "@belay/text";
import { recordEpisode } from "../record.ts";
import type { WrapDraft } from "./draft.ts";
import { requireWithinBudget } from "./guards.ts";

/** What a wrap without the baton answers. It has rewritten nothing. */
export interface Capture {
  capture: true;
  message: string;
  /** The ids of the episodes in which a draft was kept. */
  captured: string[];
}

const NO_BATON =
  "This session does not hold the baton, so this is a capture and not a wrap: the continuity is unchanged.";
const REMEDY = 'A person grants the baton by typing "belay wrap" as a prompt, or with: belay baton grant SESSION';

export const EMPTY_CAPTURE: Capture = {
  capture: true,
  message: `${NO_BATON} Record what you have learnt as episodes, for the next wrap. ${REMEDY}`,
  captured: [],
};

/** Keeps what a draft says as an agent's claims, for the next wrap to weigh. */
export async function captureDraft(store: Store, actor: Actor, draft: WrapDraft): Promise<Capture> {
  const prose = Object.values(draft.sections ?? {}).filter((text) => text.trim() !== "");
  requireWithinBudget(byteLength(prose.join("\n")));
  const facts = draft.facts?.map(({ text }) => text) ?? [];
  const claims = draft.patterns?.map(({ claim }) => claim) ?? [];
  const captured: string[] = [];
  for (const content of [...prose, ...facts, ...claims]) {
    captured.push((await recordEpisode(store, actor, { content, type: "context", basis: "claimed" })).id);
  }
  return { capture: true, message: `${NO_BATON} What the draft says is kept as episodes. ${REMEDY}`, captured };
}
