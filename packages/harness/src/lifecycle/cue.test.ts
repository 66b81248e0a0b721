import { auditJournal } from "@belay/audit";
import { addReceipt } from "@belay/gate";
import { openLoop, recordEpisode } from "@belay/memory";
import { expect, it } from "vitest";
import { onEachDatabase, scratchFolder, tester } from "#testing";
import { projectSchemas } from "../project/schemas.ts";
import { cuedContext } from "./cue.ts";
import { resetGiven } from "./given.ts";

const PROMPT = "Why is the connection pool dry?";
const session = { id: "s1", host: "test" };

onEachDatabase("a cue", ({ open }) => {
  async function projectWith(...episodes) {
    const store = await open({ schemas: projectSchemas, journal: auditJournal });
    for (const episode of episodes) await recordEpisode(store, tester, episode);
    return { store, place: { root: scratchFolder() } };
  }

  it("never repeats what this agent was given since its last compaction", async () => {
    const project = await projectWith({ content: "The connection pool ran dry" });
    const text = await cuedContext(project, session, PROMPT);
    await project.store.write(tester, (tx) => addReceipt(tx, session, { kind: "context", text }));

    expect(text).toContain("ran dry");
    expect(await cuedContext(project, session, PROMPT)).toBeUndefined();
    expect(await cuedContext(project, { ...session, id: "s2" }, PROMPT)).toBe(text);
    expect(await cuedContext(project, { ...session, subagent: "helper" }, PROMPT)).toBe(text);

    await resetGiven(project.store, session);
    expect(await cuedContext(project, session, PROMPT)).toBe(text);
  });

  it("fits loops and long episodes in under 1,500 bytes", async () => {
    const long = (n) => ({
      content: `The connection pool ran dry ${n} ${"— ".repeat(900)}`,
      rationale: "é ".repeat(400),
    });
    const project = await projectWith(long(1), long(2), long(3));
    await openLoop(project.store, tester, { text: "Find out why the connection pool is dry" });
    const text = await cuedContext(project, session, PROMPT);

    expect(Buffer.byteLength(text)).toBeLessThan(1_500);
    expect(text.match(/^- /gm)).toHaveLength(4);
    expect(text).toContain("open task");
  });

  it("shows both sides of a dispute", async () => {
    const project = await projectWith(
      { content: "The connection pool runs dry at 10", fact: "pool.size=10" },
      { content: "We raised it to 50", fact: "pool.size=50" },
    );

    expect(await cuedContext(project, session, PROMPT)).toMatch(/DISPUTED.*at 10.*\n.*DISPUTED.*to 50/);
  });
});
