import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BelayError } from "@belay/contracts";
import { redact } from "@belay/text";
import type { Change, ChangedFile } from "./change.ts";
import { diffTrees, type Entry, fillHunks } from "./diff.ts";
import { defaultRange, isPushed, resolveRange } from "./range.ts";
import { type Machine, Repository } from "./repository.ts";
import { CONTINUED, holdsSecrets, scrubbedLines } from "./scrub.ts";

const MAX_READ_BYTES = 300_000_000;
const STATUS: Record<string, ChangedFile["status"]> = { A: "added", D: "deleted" };

type Texts = Map<string, string[]>;

/** Runs `work` with an empty folder that only this user can read, and then removes the folder. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "belay-review-"));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/** Reads a range of the repository at `root`, for the length of `work`. Edits made meanwhile do not show in it. */
export function withChange<T>(
  { root, range, ...machine }: Machine & { root: string; range?: string | undefined },
  work: (change: Change) => Promise<T>,
): Promise<T> {
  return withScratch(async (scratch) => work(await readChange(await Repository.open(root, scratch, machine), range)));
}

async function readChange(repository: Repository, range: string | undefined): Promise<Change> {
  const workingTree = await repository.workingTree();
  const { name, base, head } = await (range ? resolveRange(repository, range) : defaultRange(repository, workingTree));
  const baseTree = await repository.treeOf(base);
  const tree = head ? await repository.treeOf(head) : workingTree;
  const entries = await diffTrees(repository, baseTree, tree);
  const before = await readTexts(
    repository,
    baseTree,
    entries.map(({ oldPath }) => oldPath),
  );
  const after = await readTexts(
    repository,
    tree,
    entries.map(({ path }) => path),
  );
  const commits = [head ?? "HEAD", ...(base ? ["--not", base] : [])];
  return {
    range: name,
    baseTree,
    tree,
    basePushed: await isPushed(repository, base),
    messages: redact(await repository.git(["rev-list", "--ignore-missing", "--format=%B", ...commits, "--"])),
    files: entries.map((entry) => toFile(entry, before, after)),
    checkout: tree === workingTree ? repository.root : undefined,
    read: (paths) => readTexts(repository, tree, paths),
  };
}

/** The scrubbed lines of a tree's text files: those among `paths`, or all. */
async function readTexts(repository: Repository, tree: string, paths?: readonly string[]): Promise<Texts> {
  const wanted = paths && new Set(paths);
  const files = [...(await repository.listFiles(tree))].filter(
    ([path]) => (wanted?.has(path) ?? true) && !holdsSecrets(path),
  );
  if (files.reduce((sum, [, { bytes }]) => sum + bytes, 0) > MAX_READ_BYTES) {
    throw new BelayError("input", "too-large", `The files to read come to over ${MAX_READ_BYTES} bytes, the limit.`);
  }
  const contents = await repository.readBlobs(files.map(([, { id }]) => id));
  const texts: Texts = new Map();
  for (const [index, [path]] of files.entries()) {
    const content = contents[index] ?? "";
    if (!content.includes("\0")) texts.set(path, scrubbedLines(content));
  }
  return texts;
}

function toFile(entry: Entry, oldTexts: Texts, newTexts: Texts): ChangedFile {
  const { path, oldPath, letter, sameContent, submodule, hunks } = entry;
  const status = STATUS[letter] ?? "changed";
  const bare = { path, status, renamedFrom: oldPath === path ? undefined : oldPath, before: [], after: [], diff: [] };
  const before = status === "added" ? [] : oldTexts.get(oldPath);
  const after = status === "deleted" ? [] : newTexts.get(path);

  if (submodule) return { ...bare, diff: [{ sign: "+", line: 1, text: `Submodule at commit ${submodule}` }] };
  if (status === "deleted" && !(before && hunks)) return bare;
  if (holdsSecrets(path) || holdsSecrets(oldPath)) return { ...bare, unreadable: "it holds secrets" };
  if (sameContent) return { ...bare, before: before ?? [], after: after ?? [] };
  if (!before || !after || !hunks) return { ...bare, unreadable: "it is binary, or over 1 MB" };
  const diff = fillHunks(hunks, before, after);
  // What was taken for a long key may be code, and nobody would have read it.
  const hidden = diff.some(({ sign, text }) => sign === "+" && text.startsWith(CONTINUED));
  return { ...bare, before, after, diff, unreadable: hidden ? "whole new lines of it look like a secret" : undefined };
}
