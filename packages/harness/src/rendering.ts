import { join } from "node:path";
import { readContinuity, renderContinuity } from "@belay/memory";
import { writePrivate } from "./project/home.ts";
import type { Project } from "./project/project.ts";

/** Writes `continuity.md` again. It is for people to read; the database is the truth. */
export async function renderContinuityFile({ store, place }: Project): Promise<void> {
  writePrivate(join(place.folder, "continuity.md"), `${renderContinuity(await readContinuity(store))}\n`);
}
