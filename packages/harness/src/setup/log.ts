import type { Actor } from "@belay/contracts";
import type { Place } from "../project/place.ts";
import { type Surroundings, withProject } from "../project/project.ts";

/** Logs a deed that must work even when the store does not, and says whether it could. */
export function logIfPossible(
  place: Place,
  surroundings: Surroundings,
  actor: Actor,
  action: string,
  subject: string,
): Promise<boolean> {
  const logging = withProject(place, surroundings, ({ store }) =>
    store.write(actor, async (tx) => tx.note(action, subject)),
  );
  return logging.then(
    () => true,
    () => false,
  );
}
