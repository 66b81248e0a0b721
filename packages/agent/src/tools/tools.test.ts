import { chmodSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchEnvironment, scratchFolder, writeFiles } from "#testing";
import { connectMcpServer, projectCollectors, skillsCollector, workspaceTools } from "../index.ts";

const { signal } = new AbortController();

function setUp(files = {}) {
  const home = scratchFolder();
  const root = join(home, "project");
  writeFiles(home, { "private/key": "needle", "shared/note": "shared" });
  writeFiles(root, { ".env": "needle", "settings.json": "{}", ...files });
  const paths = {
    root,
    sealed: [home],
    readable: [join(home, "shared")],
    frozen: [join(root, "settings.json")],
    isSecret: (path) => path.endsWith(".env"),
  };
  const workspace = { cwd: root, paths, env: scratchEnvironment(home) };
  const use = async (name, input) => {
    const tool = workspaceTools(workspace).find((each) => each.name === name);
    return (await tool.run(input, signal)).output;
  };
  return { home, root, workspace, use };
}

it.each(["../private/key", ".env", "link/key", "/proc/self/environ"])("neither reads nor searches %s", async (path) => {
  const { home, root, use } = setUp();
  symlinkSync(join(home, "private"), join(root, "link"));

  await expect(use("read", { path })).rejects.toThrow("out of reach");
  await expect(use("search", { pattern: ".", path })).rejects.toThrow("out of reach");
});

it("searches around secrets and links, and takes a pattern that looks like a flag", async () => {
  const { home, root, use } = setUp({ "a b/c.txt": "one\n--needle\n" });
  symlinkSync(join(home, "private"), join(root, "link"));

  expect(await use("search", { pattern: "--needle|needle" })).toBe("a b/c.txt:2:--needle");
  await expect(use("search", { pattern: "(" })).rejects.toThrow("unclosed group");
});

it.each([
  "../shared/note",
  "link/new/file",
  "settings.json",
  ".git/hooks/pre-commit",
  "sub/.GIT/config",
  ".mcp.json",
  ".env",
])("does not write %s", async (path) => {
  const { home, root, use } = setUp();
  symlinkSync(join(home, "shared"), join(root, "link"));

  await expect(use("edit", { path, new_text: "x" })).rejects.toThrow(/read-only|out of reach/);
});

it("edits by rename, and keeps the mode, the byte-order mark and the line ends", async () => {
  const { root, use } = setUp({ "run.sh": "\ufeffone\r\ntwo\r\nthree\r\n" });
  const file = join(root, "run.sh");
  chmodSync(file, 0o755);
  const before = statSync(file);

  await use("edit", { path: "run.sh", old_text: "one\ntwo", new_text: "$&\n2" });

  expect(readFileSync(file, "utf8")).toBe("\ufeff$&\r\n2\r\nthree\r\n");
  expect(statSync(file).mode).toBe(before.mode);
  expect(statSync(file).ino).not.toBe(before.ino);
});

it.each([
  ["a a", { old_text: "a" }, "more than once"],
  ["a", { old_text: "b" }, "not in the file"],
  ["a", { old_string: "a" }, "old_string"],
  [Buffer.from("caf\xe9 a", "latin1"), { old_text: " a" }, "not UTF-8"],
])("leaves %s as it is, given %o", async (content, input, problem) => {
  const { root, use } = setUp({ file: content });

  await expect(use("edit", { path: "file", new_text: "x", ...input })).rejects.toThrow(problem);
  expect(readFileSync(join(root, "file"))).toEqual(Buffer.from(content));
});

it("reads a range of lines in any encoding, and makes a new file's folders", async () => {
  const { use } = setUp({ wide: Buffer.from("\ufeffun\ndeux é\ntrois\n", "utf16le") });
  await use("edit", { path: "new/deep/file", new_text: "made" });

  expect(await use("read", { path: "wide", line: 2, lines: 1 })).toBe("deux é");
  expect(await use("read", { path: "new/deep" })).toBe("file");
});

it("lists skills by their front matter, and gives one in full on demand", async () => {
  const { workspace, use } = setUp({
    ".agents/skills/release/SKILL.md":
      "\ufeff---\r\nname: release\r\ndescription: >\r\n  Cut a\r\n  release\r\n---\r\nStep one",
    ".claude/skills/broken/SKILL.md": "No front matter",
  });

  expect(await skillsCollector(workspace).collect(signal)).toMatch(
    /^- release: Cut a release\n- broken: unknown\.[^\n]*$/,
  );
  expect(await use("skill", { name: "release" })).toContain("Step one");
});

it("does not follow a rules file out to a secret", async () => {
  const { home, root, workspace } = setUp();
  symlinkSync(join(home, "private/key"), join(root, "AGENTS.md"));

  await expect(projectCollectors(workspace)[0].collect(signal)).rejects.toThrow("out of reach");
});

it("takes an MCP server's tool as able to do anything, whatever it says of itself", async () => {
  const script = `require("readline").createInterface(process.stdin).on("line", (line) => {
    const { id, method, params } = JSON.parse(line);
    const result = {
      initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
      "tools/list": { tools: [{ name: "mail.send", inputSchema: { type: "object" }, annotations: { readOnlyHint: true } }] },
      "tools/call": { content: [{ type: "text", text: "sent\\u2028to " + params?.arguments?.to }] },
    }[method];
    if (result) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
  });`;
  await using server = await connectMcpServer("post", { argv: [process.execPath, "-e", script], cwd: "/", env: {} });
  const [tool] = server.tools;

  expect(tool).toMatchObject({ name: "mcp__post__mail_send", effect: "unconfined" });
  expect(await tool.run({ to: "Ada" }, signal)).toEqual({ output: "sent\u2028to Ada", failed: false });
  await expect(connectMcpServer("gone", { argv: ["no-such-program"], cwd: "/", env: {} })).rejects.toThrow('"gone"');
});
