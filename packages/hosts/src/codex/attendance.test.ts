import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "#testing";
import { isAttended } from "./attendance.ts";

const openedBy = (originator: string): object => ({ type: "session_meta", payload: { id: "s1", originator } });
const result = (content: unknown): object => ({ type: "response_item", payload: { type: "output", content } });
const turn = (turn_trigger: string): object => ({
  type: "event_msg",
  payload: { type: "task_started", turn_attribution: { turn_trigger } },
});

it.each([
  ["a person at the terminal", true, [openedBy("codex-tui"), turn("user")]],
  ["a headless run", false, [openedBy("codex_exec"), turn("exec")]],
  ["a headless run that a person resumed", true, [openedBy("codex_exec"), turn("exec"), turn("user")]],
  ["a person's session resumed headless", false, [openedBy("codex-tui"), turn("user"), turn("exec")]],
  ["a very long turn", true, [openedBy("codex_exec"), turn("user"), result("é".repeat(500_000))]],
  ["another kind of turn in the terminal", true, [openedBy("codex-tui"), turn("goal")]],
  ["another kind of turn in an unknown client", false, [openedBy("cron"), turn("goal")]],
  ["a tool's result that poses as a turn", false, [openedBy("codex_exec"), turn("exec"), result(turn("user"))]],
  ["an empty transcript", false, []],
])("takes %s as attended: %s", (_name, attended, lines) => {
  const transcript = join(scratchFolder(), "rollout.jsonl");
  writeFileSync(transcript, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));

  expect(isAttended(transcript)).toBe(attended);
});

it("takes a missing transcript as unattended", () => {
  expect(isAttended(join(scratchFolder(), "missing.jsonl"))).toBe(false);
});
