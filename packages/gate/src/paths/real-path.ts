import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, normalize, sep } from "node:path";
import type { Environment } from "@belay/contracts";

const MAX_DANGLING_LINKS = 8;
/** No system opens a longer path. */
const MAX_PATH_LENGTH = 4_096;

function linkAt(path: string): string | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    return undefined;
  }
}

/** A path from a folder. Unlike `resolve` it keeps `..`, whose meaning depends on the links before it. */
export function pathFrom(folder: string, path: string): string {
  return isAbsolute(path) ? path : `${folder}${sep}${path}`;
}

/** Where a path really leads, through symbolic links, even if its last parts or a link's target do not exist yet. */
export function realPath(path: string): string {
  return follow(path, 0);
}

function follow(path: string, links: number): string {
  // A stream such as /dev/stdout leads somewhere else in each process.
  if (/^\/(dev|proc)\/(std\w+|(self\/)?fd\/\d+)$/.test(path)) return path;
  if (path.length > MAX_PATH_LENGTH) return normalize(path);
  if (existsSync(path)) return realpathSync.native(path);
  if (dirname(path) === path) return path;
  const folder = follow(dirname(path), links);
  const joined = join(folder, basename(path));
  const target = links < MAX_DANGLING_LINKS ? linkAt(joined) : undefined;
  return target === undefined ? joined : follow(pathFrom(folder, target), links + 1);
}

export function expandHome(path: string, { HOME }: Environment): string {
  return HOME && (path === "~" || path.startsWith("~/")) ? HOME + path.slice(1) : path;
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}
