import { join } from "node:path";
import { readIfPresent } from "../project/home.ts";
import { type Checkout, ownGitDir } from "../project/place.ts";

/** The branch that is checked out, if any. It is read from `HEAD`, since starting git would cost more than a record. */
export function currentBranch({ root, gitDir }: Checkout): string | undefined {
  const head = gitDir && readIfPresent(join(ownGitDir(root), "HEAD"))?.toString();
  // A repository that keeps its refs in a table leaves the name `.invalid` here.
  return /^ref: refs\/heads\/([^.].*)/.exec(head ?? "")?.[1];
}
