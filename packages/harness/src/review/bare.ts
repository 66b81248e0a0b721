import { systemActor } from "@belay/contracts";
import type { Report } from "@belay/review/report";
import { openStore } from "@belay/store";
import { findCheckout } from "../project/place.ts";
import type { Surroundings } from "../project/project.ts";
import { processRunner } from "../runner.ts";

/** A review in a repository that is no project: it has no reviewers and no ledger, so it checks only the comments. */
export async function reviewWithoutProject(
  folder: string,
  { env }: Surroundings,
  range: string | undefined,
): Promise<Report> {
  const { review, reviewSchema, withChange } = await import("@belay/review");
  const store = await openStore({ database: ":memory:", schemas: [reviewSchema] });
  // A runner needs its folder only for jobs, and a review starts none.
  const source = { root: findCheckout(folder).root, range, env, runner: processRunner("") };
  return withChange(source, (change) => review(store, systemActor(), change, { reviewers: [] })).finally(() =>
    store.close(),
  );
}
