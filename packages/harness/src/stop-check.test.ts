import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beginActing, checkStop, filesChangedBy, gateSchema, lateResult, listUnverified } from "@belay/gate";
import { expect, it, vi } from "vitest";
import {
  git,
  onEachDatabase,
  scratchEnvironment,
  scratchFolder,
  scratchRepository,
  sqlite,
  writeFiles,
} from "#testing";
import { processRunner } from "./runner.ts";

const agent = (session) => ({ kind: "agent", name: "test", session });

function worktreeAt(root) {
  const scratch = scratchFolder();
  return { root, scratch, runner: processRunner(join(scratch, "jobs")), env: scratchEnvironment(scratch) };
}

onEachDatabase("a slow check", ({ open }) => {
  it("goes on in the background, as one run for all who wait, and reaches the next turn", async () => {
    const store = await open({ schemas: [gateSchema] });
    const worktree = worktreeAt(scratchRepository());
    const command = "echo >> ../runs; until [ -e ../go ]; do sleep 0.05; done; echo too slow; false";
    const check = { worktree, runner: worktree.runner, command };
    const agents = [agent("one"), agent("two")];
    for (const each of agents) await beginActing(store, each, worktree);
    writeFiles(worktree.root, { "a.txt": "new" });

    const stops = await Promise.all(
      agents.map((each) => checkStop(store, each, { worktree, check, mayRun: true, waitMs: 100 })),
    );
    expect(stops.map(({ status }) => status)).toEqual(["pending", "pending"]);
    expect(await lateResult(store, agents[0], check)).toEqual({});

    writeFiles(worktree.root, { "../go": "" });
    await vi.waitFor(
      async () => expect((await lateResult(store, agents[0], check)).context).toContain("too slow"),
      30_000,
    );
    expect(await lateResult(store, agents[0], check)).toEqual({});
    expect(readFileSync(join(worktree.root, "../runs"), "utf8")).toBe("\n");
    expect((await listUnverified(store)).map(({ status }) => status)).toContain("unverified");
  });
});

it("sees edits, deletions and nested repositories, but not ignored files, and leaves the repository as it was", async () => {
  const store = await sqlite.open({ schemas: [gateSchema] });
  const worktree = worktreeAt(scratchRepository({ ".gitignore": "out\n", "gone.txt": "x", "vendor/.keep": "" }));
  const { root } = worktree;
  writeFiles(root, { "vendor/lib/a.txt": "a" });
  git(join(root, "vendor/lib"), "init");
  const objects = git(root, "count-objects");
  await beginActing(store, agent("s"), worktree);
  writeFiles(root, { "out/built.js": "x", "né w.txt": "x", "vendor/lib/a.txt": "b" });
  rmSync(join(root, "gone.txt"));

  expect(await filesChangedBy(store, agent("s"), worktree)).toEqual(["gone.txt", "né w.txt", "vendor/lib"]);
  expect([git(root, "count-objects"), git(root, "diff", "--cached")]).toEqual([objects, ""]);
});

it("runs no filter that a nested repository names", async () => {
  const store = await sqlite.open({ schemas: [gateSchema] });
  const worktree = worktreeAt(scratchRepository());
  const nested = join(worktree.root, "lib");
  writeFiles(nested, { ".gitattributes": "* filter=mine\n", "a.txt": "a" });
  git(nested, "init");
  git(nested, "config", "filter.mine.clean", "touch ../ran; cat");
  await beginActing(store, agent("s"), worktree);

  expect(existsSync(join(worktree.root, "ran"))).toBe(false);
});

it("sees changes in a folder outside git", async () => {
  const store = await sqlite.open({ schemas: [gateSchema] });
  const worktree = worktreeAt(scratchFolder());
  await beginActing(store, agent("s"), worktree);
  writeFiles(worktree.root, { "a.txt": "a", "node_modules/b.js": "b" });

  expect(await filesChangedBy(store, agent("s"), worktree)).toEqual(["a.txt"]);
  expect(existsSync(join(worktree.root, ".git"))).toBe(false);
});

it("kills a job that runs out of time", async () => {
  const { runner, root, env } = worktreeAt(scratchFolder());
  await runner.start("job", { argv: ["sh", "-c", "echo begun; sleep 600"], cwd: root, env, timeoutMs: 1_000 });

  await vi.waitFor(
    async () => expect(await runner.poll("job")).toMatchObject({ exitCode: null, stdout: "begun\n" }),
    30_000,
  );
});

it("R26: tells of new skips and a changed script though the check ends after the stop", async () => {
  const store = await sqlite.open({ schemas: [gateSchema] });
  const worktree = worktreeAt(scratchRepository({ "check.sh": "echo 'Tests  12 passed (12)'" }));
  const check = { worktree, runner: worktree.runner, command: "sh check.sh" };
  const slowAndSkipping = "until [ -e ../go ]; do sleep 0.05; done; echo 'Tests  9 passed | 3 skipped (12)'";
  await beginActing(store, agent("s"), worktree, check.command);
  writeFiles(worktree.root, { "check.sh": slowAndSkipping });

  expect(await checkStop(store, agent("s"), { worktree, check, mayRun: true, waitMs: 0 })).toMatchObject({
    status: "pending",
  });
  writeFiles(worktree.root, { "../go": "" });
  await vi.waitFor(
    async () => expect((await lateResult(store, agent("s"), check)).notice).toMatch(/changed the script.*skipped 3/),
    30_000,
  );
  expect(await listUnverified(store)).toMatchObject([{ status: "weakened" }]);
});
