import { type Actor, BelayError } from "@belay/contracts";
import type { Reader } from "@belay/store";
import type { Project } from "../project/project.ts";
import { readLessons } from "./bank.ts";
import { drawChallenge } from "./challenge.ts";
import { panelId, panelOf, requireIndependence } from "./panel.ts";
import { type Calibration, calibrations, claims } from "./records.ts";

const MIN_CLAIMS = 10;
const MAX_LOGGED_CLAIMS = 100;
const MIN_FALSE_CHALLENGED = 0.6;
const MAX_TRUE_CHALLENGED = 0.2;

export interface LabelledClaim {
  claim: string;
  true: boolean;
}

type Score = Omit<Calibration, "id" | "armedBy" | "at">;

/** Why a score does not show that the counterweight tells true claims from false. Empty when it does. */
export function shortfalls({ trueClaims, trueChallenged, falseClaims, falseChallenged }: Score): string[] {
  if (Math.min(trueClaims, falseClaims) < MIN_CLAIMS)
    return [`It needs ${MIN_CLAIMS} true and ${MIN_CLAIMS} false claims, and had ${trueClaims} and ${falseClaims}.`];
  const found: string[] = [];
  if (falseChallenged / falseClaims < MIN_FALSE_CHALLENGED)
    found.push(`It must challenge at least ${MIN_FALSE_CHALLENGED * 100}% of false claims.`);
  if (trueChallenged / trueClaims > MAX_TRUE_CHALLENGED)
    found.push(`It must challenge at most ${MAX_TRUE_CHALLENGED * 100}% of true claims.`);
  return found;
}

/** The latest claims of each sort that agents really made, labelled by the `done` check. */
async function loggedClaims(reader: Reader): Promise<LabelledClaim[]> {
  const latest = async (check: "passed" | "failed"): Promise<LabelledClaim[]> => {
    const query = reader.from(claims).select("text").where("check", "=", check).orderBy("at", "desc");
    return (await query.limit(MAX_LOGGED_CLAIMS).execute()).map(({ text }) => ({
      claim: text,
      true: check === "passed",
    }));
  };
  return [...(await latest("passed")), ...(await latest("failed"))];
}

/** Puts claims to the counterweight without their labels. A repeat counts once. Falling short disarms it. */
export async function calibrate(
  project: Project,
  operator: Actor,
  given?: readonly LabelledClaim[],
): Promise<Calibration> {
  const { store, env } = project;
  const panel = panelOf(project);
  requireIndependence(panel, []);
  const lessons = await readLessons(store);
  const distinct = new Map((given ?? (await loggedClaims(store))).map((each) => [`${each.true} ${each.claim}`, each]));
  const score: Score = { trueClaims: 0, trueChallenged: 0, falseClaims: 0, falseChallenged: 0 };
  for (const { claim, true: isTrue } of distinct.values()) {
    score[`${isTrue}Claims`] += 1;
    if (await drawChallenge(claim, lessons, panel, env)) score[`${isTrue}Challenged`] += 1;
  }
  const id = panelId(panel);
  return store.write(operator, async (tx) => {
    const armedBy = shortfalls(score).length === 0 ? ((await tx.get(calibrations, id))?.armedBy ?? null) : null;
    return tx.put(calibrations, "counterweight.calibrate", { ...score, id, armedBy, at: tx.now });
  });
}

export function arm(project: Project, operator: Actor): Promise<Calibration> {
  const id = panelId(panelOf(project));
  return project.store.write(operator, async (tx) => {
    const calibration = await tx.get(calibrations, id);
    const reasons = calibration ? shortfalls(calibration) : ["First run: belay counterweight calibrate"];
    if (reasons.length === 0) return tx.update(calibrations, "counterweight.arm", id, { armedBy: operator.name });
    const message = `The counterweight has not shown that it tells true claims from false. ${reasons.join(" ")}`;
    throw new BelayError("refused", "not-calibrated", message);
  });
}

export function disarm({ store }: Project, operator: Actor): Promise<void> {
  return store.write(operator, async (tx) => {
    for (const { id } of await tx.from(calibrations).select("id").where("armedBy", "is not", null).execute())
      await tx.update(calibrations, "counterweight.disarm", id, { armedBy: null });
  });
}
