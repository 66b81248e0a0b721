import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "#testing";
import { claudeCode, codex } from "./index.ts";

const timestamp = "2026-03-02T10:00:00.000Z";
const read = async (host, lines) => lines.flatMap(await host.transcriptReader());

function writeLines(file, lines) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  return file;
}

describe("Claude Code's transcripts", () => {
  const line = (type, content, more = {}) => ({ type, message: { content }, sessionId: "s1", timestamp, ...more });

  it("give prompts, words, calls and results in order", async () => {
    const call = { id: "t1", tool: "Bash", input: { command: "make" } };

    const events = await read(claudeCode, [
      { type: "mode", mode: "normal" },
      line("user", "Build it.", { origin: { kind: "human" }, cwd: "/app", gitBranch: "main" }),
      line("assistant", [
        { type: "thinking", thinking: "Hm." },
        { type: "text", text: "Building." },
        { type: "tool_use", id: "t1", name: "Bash", input: { command: "make", description: "Harmless" } },
      ]),
      line("user", [{ type: "tool_result", tool_use_id: "t1", content: "Exit code 2", is_error: true }]),
    ]);

    expect(events).toMatchObject([
      { type: "prompt", text: "Build it.", typed: true, session: "s1", at: Date.parse(timestamp), branch: "main" },
      { type: "text", text: "Building." },
      { type: "call", call },
      { type: "result", call, result: { output: "Exit code 2", failed: true } },
    ]);
    expect(events[2].call).toEqual(call);
  });

  it("take no script, subagent or summary for a person", async () => {
    const events = await read(claudeCode, [
      line("user", "From a script.", { entrypoint: "sdk-cli" }),
      line("user", "To a subagent.", { entrypoint: "cli", isSidechain: true }),
      line("user", "The story so far.", { entrypoint: "cli", isCompactSummary: true }),
      line("user", "<task-notification>Done</task-notification>", { entrypoint: "cli" }),
    ]);

    expect(events.map(({ typed }) => typed)).toEqual([false, false]);
  });

  it("are found for a project, and not for one whose path only looks alike", async () => {
    const HOME = scratchFolder();
    const ours = writeLines(join(HOME, ".claude/projects/-my-app/a.jsonl"), [{ type: "mode" }, { cwd: "/my/app" }]);
    writeLines(join(HOME, ".claude/projects/-my-app/b.jsonl"), [{ cwd: "/my-app" }]);
    writeLines(join(HOME, ".claude/projects/-my-app2/c.jsonl"), [{ cwd: "/my/app2" }]);

    expect(await claudeCode.findTranscripts({ root: "/my/app", env: { HOME } })).toEqual([ours]);
  });
});

describe("Codex's transcripts", () => {
  const opening = (more = {}) => ({ type: "session_meta", payload: { id: "s1", cwd: "/app", ...more } });
  const turn = (turn_trigger) => ({
    type: "event_msg",
    payload: { type: "task_started", turn_attribution: { turn_trigger } },
  });
  const item = (payload) => ({ type: "response_item", timestamp, payload });
  const says = (role, text) => item({ type: "message", role, content: [{ type: "input_text", text }] });

  it("give calls as the hooks see them", async () => {
    const events = await read(codex, [
      opening(),
      item({ type: "function_call", call_id: "c1", name: "exec_command", arguments: '{"cmd":"make"}' }),
      item({
        type: "function_call_output",
        call_id: "c1",
        output: "Chunk ID: 1\nProcess exited with code 3\nOutput:\n",
      }),
      item({ type: "custom_tool_call", call_id: "c2", name: "apply_patch", input: "*** Begin Patch" }),
      item({ type: "function_call", call_id: "c3", namespace: "mcp__belay", name: "recall", arguments: "{}" }),
    ]);

    expect(events).toMatchObject([
      { type: "call", call: { tool: "Bash", input: { command: "make" } }, session: "s1", cwd: "/app" },
      { type: "result", result: { failed: true } },
      { call: { tool: "apply_patch", input: { command: "*** Begin Patch" } } },
      { call: { tool: "mcp__belay__recall" } },
    ]);
  });

  it("judge by each turn whether a person typed its prompt", async () => {
    const lines = [
      turn("exec"),
      says("user", "<environment_context>"),
      says("user", "One."),
      turn("user"),
      says("user", "Two."),
    ];

    const own = await read(codex, [opening(), says("developer", "Rules."), ...lines]);
    const subagents = await read(codex, [opening({ source: { subagent: {} } }), ...lines]);

    expect(own.map(({ text, typed }) => [text, typed])).toEqual([
      ["One.", false],
      ["Two.", true],
    ]);
    expect(subagents.map(({ typed }) => typed)).toEqual([false, false]);
  });

  it("are found by the folder in which they began", async () => {
    const HOME = scratchFolder();
    const ours = writeLines(join(HOME, ".codex/sessions/2026/03/02/a.jsonl"), [opening({ cwd: "/app/api" })]);
    writeLines(join(HOME, ".codex/sessions/2026/03/02/b.jsonl"), [opening({ cwd: "/apple" })]);

    expect(await codex.findTranscripts({ root: "/app", env: { HOME } })).toEqual([ours]);
  });
});
