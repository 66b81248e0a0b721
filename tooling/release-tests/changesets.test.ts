import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { writeFiles } from "#testing";
import { ScratchMachine } from "./machine.ts";
import { checkoutFiles, copyOfCheckout, LIBRARIES, PACKAGES, tool } from "./workspace.ts";

/** The published packages that one changeset would release, with none other pending. */
async function releasedBy(name, bump) {
  const manifests = /(^|\/)package\.json$|^pnpm-workspace\.yaml$|^\.changeset\/config\.json$/;
  const cwd = copyOfCheckout(checkoutFiles().filter((path) => manifests.test(path)));
  writeFiles(cwd, { ".changeset/one.md": `---\n"${name}": ${bump}\n---\n\nA change.\n` });
  await new ScratchMachine().run([tool("changeset"), "status", "--output", "plan.json"], { cwd });
  const { releases } = JSON.parse(readFileSync(join(cwd, "plan.json"), "utf8"));
  const released = releases.filter(({ type }) => type !== "none").map((release) => release.name);
  return released.filter((each) => PACKAGES.some((published) => published.name === each)).sort();
}

it.each(LIBRARIES)("a fix to $name releases it and the command, which bundles it", async ({ name }) => {
  const pinning = PACKAGES.filter(({ dependencies }) => dependencies?.[name] === "workspace:*");

  expect(await releasedBy(name, "patch")).toEqual([name, "@belay/cli", ...pinning.map((each) => each.name)].sort());
});

it("a change to the command releases nothing else", async () => {
  expect(await releasedBy("@belay/cli", "minor")).toEqual(["@belay/cli"]);
});

it("a breaking change to memory also releases the harness, whose range it leaves", async () => {
  expect(await releasedBy("@belay/memory", "major")).toEqual(
    ["cli", "harness", "memory"].map((name) => `@belay/${name}`),
  );
});
