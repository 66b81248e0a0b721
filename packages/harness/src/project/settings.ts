import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Policy } from "@belay/gate";
import { type Reader, type RecordKind, recordTable, required, type Schema } from "@belay/store";
import { type Guide, guideFiles, isGuideFile, SEED_FOLDER } from "../seed/guide.ts";
import type { Config } from "./config.ts";
import { readIfPresent } from "./home.ts";
import { CONFIG_FILE, POLICY_FILE } from "./place.ts";

/** A file that steers the agent, as an operator accepted it. Its id is its path in the project. */
export type AcceptedFile = {
  id: string;
  /** The SHA-256 of its bytes. */
  digest: string;
  /** What it says, checked and as JSON, so that a hook needs no parser. */
  value: string;
};

export const acceptedFiles: RecordKind<AcceptedFile> = {
  name: "accepted-file",
  table: "accepted_files",
  version: 1,
  fields: { digest: "plain", value: "plain" },
};

export const settingsSchema: Schema = {
  name: "settings",
  migrations: [
    (db) =>
      recordTable(db, "accepted_files")
        .addColumn("digest", "text", required)
        .addColumn("value", "text", required)
        .execute(),
  ],
  kinds: [acceptedFiles],
};

/** What is in force. */
export interface Settings {
  config: Config;
  policy: Policy;
  guides: Guide[];
  /** The files that differ on disk from what was accepted, and so have no effect yet. */
  unaccepted: string[];
}

export async function readSettings(reader: Reader, root: string): Promise<Settings> {
  const accepted = await reader.from(acceptedFiles).selectAll().orderBy("id").execute();
  const find = (file: string): AcceptedFile | undefined => accepted.find(({ id }) => id === file);
  const changed = [CONFIG_FILE, POLICY_FILE, ...guideFiles(root)].filter((file) => {
    const bytes = readIfPresent(join(root, file));
    return bytes && hash("sha256", bytes) !== find(file)?.digest;
  });
  const guides = accepted.filter(({ id }) => isGuideFile(id));
  // A worktree whose branch has no seed at all has deleted nothing.
  const deleted = existsSync(join(root, SEED_FOLDER)) ? guides.filter(({ id }) => !existsSync(join(root, id))) : [];
  return {
    config: JSON.parse(find(CONFIG_FILE)?.value ?? "{}"),
    policy: JSON.parse(find(POLICY_FILE)?.value ?? "{}"),
    guides: guides.map(({ value }) => JSON.parse(value)),
    unaccepted: [...changed, ...deleted.map(({ id }) => id)],
  };
}
