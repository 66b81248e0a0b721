import { posix } from "node:path";

/** A path as git writes it, however a reviewer did. */
export function tidyPath(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/"));
}
