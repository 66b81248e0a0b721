import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { BelayError, toFault } from "@belay/contracts";
import { copyStore, vaultKeyFile, vaultKeys } from "@belay/store";
import { filesIn, SIGNER_FILE } from "../audit/home.ts";
import { DATABASE_FILE, type Project } from "../project/project.ts";
import { isFolder } from "./readers/files.ts";

/** What a project's folder holds, beside the database and the private keys, that cannot be made again. */
const KEPT = ["audit", "hosts", "local.json", "operator.md"];

export interface BackupReport {
  folder: string;
  /** Where a restore puts that folder. */
  restoreTo: string;
  /** The private keys that a restore needs. They are not in the backup, so that it gives away no vaulted value. */
  keys: string[];
}

/** The vault's key, though it may be on another machine, then the key of the digests that tell secrets apart. */
async function neededKeys({ store }: Project): Promise<string[]> {
  const folder = store.keys ?? "";
  const vault = await store.from(vaultKeys).select("id").execute();
  return [...vault.map(({ id }) => vaultKeyFile(folder, id)), ...filesIn(folder, ".key")];
}

/** Checkpoints go first, so that the copied log holds all that they sign. The database gets its name last. */
async function copyParts({ place, store }: Project, folder: string): Promise<void> {
  const filter = (path: string): boolean => !basename(path).startsWith(SIGNER_FILE) && !path.endsWith(".tmp");
  for (const name of KEPT.filter((kept) => existsSync(join(place.folder, kept)))) {
    cpSync(join(place.folder, name), join(folder, name), { recursive: true, filter });
  }
  const unfinished = join(folder, `${DATABASE_FILE}.unfinished`);
  await copyStore(store, unfinished);
  renameSync(unfinished, join(folder, DATABASE_FILE));
}

/** Copies the project's folder, without its private keys, while others write. It writes nothing in Belay's home. */
export async function backUp(project: Project, folder: string): Promise<BackupReport> {
  const keys = await neededKeys(project);
  if (project.store.shared) {
    const message = `The store is on PostgreSQL. Back it up with: pg_dump --format=custom --file=belay.dump URL\nA restore also needs ${keys.join(", ")}, from the machine that connected first.`;
    throw new BelayError("refused", "store-shared", message);
  }
  if (existsSync(folder) && !(isFolder(folder) && readdirSync(folder).length === 0)) {
    throw new BelayError("input", "folder-in-use", `${folder} is in use. Name a new or empty folder.`);
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    await copyParts(project, folder);
  } catch (cause) {
    for (const name of [...KEPT, `${DATABASE_FILE}.unfinished`])
      rmSync(join(folder, name), { recursive: true, force: true });
    // The store's own fault would blame its disk, where it is the backup's that has no room.
    const why = toFault(cause instanceof BelayError ? cause.cause : cause).message;
    throw new BelayError("failed", "backup-failed", `No backup was made in ${folder}: ${why}`, { cause });
  }
  return { folder, restoreTo: project.place.folder, keys };
}
