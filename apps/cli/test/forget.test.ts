import { join } from "node:path";
import { expect, it } from "vitest";
import { bytesUnder, ScratchProject, scratchFolder, writeFiles } from "#testing";

const SECRET = "the codeword is marzipan-otter";

/** The codeword is in a prompt, a result, an episode, a recall, a pattern, a section and the history. */
async function projectWithCodeword() {
  const project = await new ScratchProject({ "door.txt": `${SECRET}\n` }).init();
  const [session, folder] = [project.session(), scratchFolder()];
  await session.prompt(`Remember that ${SECRET}`);
  await session.shell("cat door.txt");
  const { id } = (await session.belay("record", SECRET, "--quote", SECRET)).json;
  await project.operator("record", "Releases go out on Tuesdays");
  const patterns = [
    { name: "door", claim: "Doors open to a marzipan-otter codeword", evidence: [{ episode: id, why: SECRET }] },
  ];
  const { token } = (await project.operator("wrap", "prepare")).json;
  writeFiles(folder, {
    "draft.json": JSON.stringify({ token, patterns, sections: { State: "Use marzipan-otter. Ship soon." } }),
  });
  expect((await project.operator("wrap", "save", join(folder, "draft.json"))).status).toBe(0);
  expect(await project.session().start()).toContain("marzipan");
  return { project, id };
}

it("R9: erases an episode from every file of the home, and the log still verifies", async () => {
  const { project, id } = await projectWithCodeword();
  const out = join(scratchFolder(), "out");

  expect((await project.run(["forget", id, "--json"])).json.error.code).toBe("operator-only");
  const { unreached } = (await project.operator("forget", id)).json;
  await project.operator("export", out);

  expect(unreached.join("\n")).toMatch(/exports[\s\S]*transcripts/);
  expect(bytesUnder(project.env.BELAY_HOME) + bytesUnder(out)).not.toMatch(/marzipan|otter/);
  expect((await project.operator("recall", "codeword")).json.results).toEqual([]);
  expect(await project.session().start()).toMatch(/Ship soon[\s\S]*Tuesdays/);
  expect((await project.operator("audit", "verify")).json.ok).toBe(true);
  expect(await project.operator("forget", id)).toMatchObject({ status: 2, json: { error: { code: "not-found" } } });
});

it("erases a whole project only when that is confirmed, and keeps its gate", async () => {
  const { project } = await projectWithCodeword();

  expect((await project.operator("forget", "--all")).status).toBe(2);
  expect((await project.operator("forget")).status).toBe(2);
  expect((await project.operator("forget", "--all", "--yes")).json.erased.episode).toBe(2);

  expect(bytesUnder(project.env.BELAY_HOME)).not.toMatch(/marzipan|tuesday/i);
  expect((await project.operator("audit", "verify")).json.ok).toBe(true);
  expect((await project.operator("policy", "show")).json.unaccepted).toEqual([]);
});

it("R9: names an ingested source that says the same, and withdrawing that leaves nothing", async () => {
  const meta = "author: Ada\nowner: Ops\nlastReviewed: 2026-12-01\nsensitivity: internal\nretention: 7y";
  const project = await new ScratchProject({
    "door.md": `---\n${meta}\n---\n# Door\n\nAt the door, ${SECRET}.\n`,
  }).init();
  await project.operator("ingest", "door.md");
  const { id } = (await project.operator("record", SECRET)).json;

  expect((await project.operator("forget", id)).json.unreached[0]).toMatch(/^passage \S+, which says the same/);
  const [source] = (await project.operator("graph", "sources")).json.sources;
  await project.operator("ingest", "withdraw", source.id);

  expect(bytesUnder(project.env.BELAY_HOME)).not.toMatch(/marzipan/);
  expect((await project.operator("audit", "verify")).json.ok).toBe(true);
});
