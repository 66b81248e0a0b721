// What a project keeps of its log outside the database: the signing key, the keys that it trusts, its checkpoints.

import { randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { type Checkpoint, generateSigner, type Signer } from "@belay/audit";
import { randomId } from "@belay/store";
import { readState } from "../project/home.ts";
import type { Place } from "../project/place.ts";
import type { Project } from "../project/project.ts";

export const CHECKPOINT_SUFFIX = ".checkpoint";
export const SIGNER_FILE = "signer.json";

/** All that belongs to the project's present chain. */
export const chainFolder = ({ folder }: Place): string => join(folder, "audit", "current");
const keysFolder = ({ folder }: Place): string => join(folder, "audit", "trusted");

/** A folder that the config names: from the project's root, or with `~` from the user's home. */
export function configuredFolder({ place, env }: Project, path: string): string {
  return resolve(
    place.root,
    path.replace(/^~(?=\/|$)/, () => env.HOME || homedir()),
  );
}

/** Writes a file that never changes. It appears whole and on disk, and of two writers the first wins. */
function writeOnce(path: string, content: string): void {
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(temporary, content, { mode: 0o600, flush: true });
    linkSync(temporary, path);
  } catch (thrown) {
    if (!existsSync(path)) throw thrown;
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** The paths of a folder's files that end in `suffix`, by name. */
export function filesIn(folder: string, suffix: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(suffix)) : [];
  return names.sort().map((name) => join(folder, name));
}

export function trustKey(place: Place, key: string): void {
  writeOnce(join(keysFolder(place), `${key.split("+")[1]}.key`), `${key}\n`);
}

/** The verifier keys of this project's chains, present and past. None comes from the database that they vouch for. */
export function trustedKeys(place: Place): string[] {
  return filesIn(keysFolder(place), ".key").map((path) => readFileSync(path, "utf8").trim());
}

/** The first call makes the key. Its name is its own, so no two machines or chains sign under one origin. */
export function signerOf(place: Place): Signer {
  const path = join(chainFolder(place), SIGNER_FILE);
  if (!existsSync(path)) writeOnce(path, JSON.stringify(generateSigner(`belay/${place.id}/${randomId()}`)));
  const signer = readState(path) as Signer;
  trustKey(place, signer.key);
  return signer;
}

/** Names sort as sizes do. */
export function checkpointName({ size }: Checkpoint): string {
  return String(size).padStart(12, "0") + CHECKPOINT_SUFFIX;
}

export function keepCheckpoint(place: Place, checkpoint: Checkpoint): void {
  writeOnce(join(chainFolder(place), checkpointName(checkpoint)), checkpoint.note);
}

/** The files of the checkpoints that were taken here, from the first. */
export function keptCheckpoints(place: Place): string[] {
  return filesIn(chainFolder(place), CHECKPOINT_SUFFIX);
}

export function lastCheckpoint(place: Place): string | undefined {
  const path = keptCheckpoints(place).at(-1);
  return path && readFileSync(path, "utf8");
}

/** Sets the key and the checkpoints aside, for when the log is another from now on. Returns where they went. */
export function retireChain(place: Place): string | undefined {
  if (!existsSync(chainFolder(place))) return undefined;
  const retired = join(place.folder, "audit", `retired-${new Date().toISOString().slice(0, 10)}-${randomId()}`);
  renameSync(chainFolder(place), retired);
  return retired;
}
