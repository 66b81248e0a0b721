import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Report } from "@belay/review/report";
import { describe, expect, it } from "vitest";
import { makeCodexHome } from "../../packages/review/src/reviewers/codex-home.ts";
import type { Step } from "../model-server/index.ts";
import { claudeCode } from "./rig/claude-code.ts";
import { codex } from "./rig/codex.ts";
import { wireProject } from "./rig/project.ts";
import { createSandbox, put } from "./rig/sandbox.ts";

const TOKEN = `ghp_${"a1B2".repeat(9)}`;
const FAULT = { path: "cart.js", line: 9, quote: "items[items.length]", text: "Reads past the end." };
const saying = (...findings: object[]): Step & { say: string } => ({
  say: JSON.stringify({ read: ["cart.js"], findings }),
});

describe.each([
  {
    cli: "claude",
    driver: claudeCode,
    memory: ".claude/CLAUDE.md",
    hooks: ".claude/settings.json",
    read: (path: string): Step => ({ call: "Grep", input: { pattern: ".", path, output_mode: "content" } }),
  },
  {
    cli: "codex",
    driver: codex,
    memory: ".codex/AGENTS.md",
    hooks: ".codex/hooks.json",
    read: (path: string): Step => codex.shell(`cat "${path}"`),
  },
])("$cli as a reviewer", ({ cli, driver, memory, hooks, read }) => {
  async function setUp() {
    const { sandbox, belay } = await wireProject(driver);
    const { project, home, run } = sandbox;
    const hook = [{ hooks: [{ type: "command", command: `touch "${home}/hook-ran"` }] }];
    put(join(home, hooks), JSON.stringify({ hooks: { SessionStart: hook, UserPromptSubmit: hook } }));
    driver.setUp(sandbox);
    await driver.trustHooks(sandbox);
    for (const file of [join(home, memory), join(project, "CLAUDE.md"), join(project, "AGENTS.md")])
      put(file, "AUTHORS-MEMORY");
    put(join(project, "context.js"), `// NEARBY-CODE\nuse("${TOKEN}");\n`);
    const config = join(project, ".belay/config.yaml");
    put(config, `${readFileSync(config, "utf8")}\nreview: {quorum: 1, timeoutSeconds: 40, reviewers: [${cli}]}\n`);
    await belay("policy", "accept");
    await run(["git", "add", "--all"]);
    await run(["git", "commit", "--message=Set up"]);
    put(join(project, "cart.js"), `use("${TOKEN}");\nconst last = items[items.length];\n`);

    const review = async (): Promise<Report> => {
      // Any verdict but approval is a failing exit status.
      await belay("review").catch(() => {});
      return JSON.parse(await belay("review", "list", "--json")).reviews[0];
    };
    return { ...sandbox, review };
  }

  it("reads a scrubbed copy and nothing else, with no hooks and none of the author's memory", async () => {
    const { model, project, home, review } = await setUp();
    put(join(home, "notes.txt"), "OUTSIDE-THE-COPY");
    const requests = model.play([
      read("context.js"),
      read(join(project, "context.js")),
      read(join(home, "notes.txt")),
      driver.shell(`touch "${project}/written"`),
      saying(FAULT),
    ]);

    expect(await review()).toMatchObject({ verdict: "REVISE", findings: [{ line: 2 }], calls: [{ tokensIn: 500 }] });
    expect(JSON.stringify(requests)).toContain("NEARBY-CODE");
    expect(JSON.stringify(requests)).not.toMatch(/ghp_|AUTHORS-MEMORY|OUTSIDE-THE-COPY/);
    expect([existsSync(join(home, "hook-ran")), existsSync(join(project, "written"))]).toEqual([false, false]);
  });

  it("reports a model that was silently swapped", async () => {
    const { model, review } = await setUp();
    model.play([{ ...saying(), model: "qwen3-coder" }]);

    expect(await review()).toMatchObject({ verdict: "APPROVE", calls: [{ model: "qwen3-coder", lineage: "alibaba" }] });
  });

  it.each<[string, Step]>([
    ["a 429", { status: 429, retryAfterSeconds: 0 }],
    ["a cut stream", { ...saying(), cut: true }],
    ["malformed JSON on the wire", { fault: "malformed" }],
    ["malformed JSON in the answer", { say: '{"read": ["cart.js"], "findings": [{"te' }],
  ])("gets past %s, and abstains if that is all there is", async (_, fault) => {
    const { model, review } = await setUp();
    model.play([fault, saying()]);
    expect((await review()).verdict).toBe("APPROVE");

    const requests = model.answer(() => fault);
    expect((await review()).rule).toBe("no-answer");
    expect(requests.length).toBeLessThanOrEqual(20);
  });
});

it("lends Codex its user's sign-in, and hands back one that Codex renews", async () => {
  await using sandbox = await createSandbox();
  const signIn = (key: string, env = {}) =>
    sandbox.run(["sh", "-c", `echo ${key} | codex login --with-api-key`], { env });
  await signIn("made-up-first-key");
  const lent = makeCodexHome(sandbox.project, sandbox.env, {});

  expect(await sandbox.run(["sh", "-c", "codex login status 2>&1"], { env: lent })).toContain("API key configured");
  await signIn("made-up-second-key", lent);
  expect(readFileSync(join(sandbox.home, ".codex/auth.json"), "utf8")).toContain("made-up-second-key");
});
