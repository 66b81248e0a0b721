import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, it } from "vitest";
import { writeFiles } from "#testing";
import { ScratchMachine, tarball } from "./machine.ts";
import { codeBlocks } from "./markdown.ts";
import { LIBRARIES, PACKAGES, ROOT, tool } from "./workspace.ts";

/** The declarations themselves are checked too. Node's types are all that a consumer brings. */
const STRICT = {
  strict: true,
  skipLibCheck: false,
  skipDefaultLibCheck: true,
  module: "nodenext",
  noEmit: true,
  types: ["node"],
  typeRoots: [join(ROOT, "node_modules/@types")],
};

it.each(PACKAGES)("$name is packed with its licence and README, and passes publint", async (each) => {
  const machine = new ScratchMachine();
  const files = (await machine.run(["tar", "--list", "--file", tarball(each)])).split("\n");

  expect(files).toEqual(expect.arrayContaining(["package/LICENSE", "package/README.md"]));
  await machine.run([tool("publint"), "--strict", tarball(each)]);
});

it("the command carries the licences of the libraries that it bundles", async () => {
  const cli = PACKAGES.find(({ name }) => name === "@belay/cli");
  const notices = await new ScratchMachine().run(["tar", "-xOf", tarball(cli), "package/dist/licenses.md"]);

  expect(notices).toMatch(/^## commander .*\n[^#]*Permission is hereby granted/m);
});

it.each(LIBRARIES)("$name installs alone, runs its README's example, and has sound types", async (library) => {
  const machine = new ScratchMachine();
  const cwd = await machine.projectWith([library]);
  const [example] = codeBlocks(join(library.folder, "README.md"), "js");
  const entries = Object.keys(library.exports).map((path) => posix.join(library.name, path));
  expect(example).toContain(`from "${library.name}`);
  writeFiles(cwd, {
    "example.js": example,
    "entries.ts": entries.map((entry, at) => `export * as entry${at} from "${entry}";`).join("\n"),
    "tsconfig.json": JSON.stringify({ compilerOptions: STRICT, files: ["entries.ts"] }),
  });

  await machine.run(["node", "example.js"], { cwd });
  await machine.run(["node", "entries.ts"], { cwd });
  await machine.run([tool("tsc")], { cwd });
  await machine.run([tool("attw"), tarball(library), "--profile", "esm-only"]);
});

it("@belay/memory brings no gate, harness, model SDK or PostgreSQL driver", async () => {
  const cwd = await new ScratchMachine().projectWith(LIBRARIES.filter(({ name }) => name === "@belay/memory"));
  const { packages } = JSON.parse(readFileSync(join(cwd, "package-lock.json"), "utf8"));
  const names = Object.keys(packages).map((path) => path.replace(/.*node_modules\//, ""));

  expect(names.filter((name) => /^(@belay\/|@ai-sdk\/|@anthropic-ai\/|(ai|openai|pg)$|pg-)/.test(name))).toEqual([
    "@belay/contracts",
    "@belay/memory",
    "@belay/store",
    "@belay/text",
  ]);
});
