import { spawnSync } from "node:child_process";
import { type Result, race, sized } from "../runner/index.ts";
import { realSentences } from "./corpus.ts";
import { BELAY, type BenchProject, projectWith } from "./project.ts";

/** Runs Node as a new process. A hook that denies or warns has not done the work that is being timed. */
function node(args: string[], { cwd, env }: BenchProject, input = ""): void {
  const attended = { ...env, CLAUDE_CODE_SESSION_ATTENDED: "1" };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env: attended, input, encoding: "utf8" });
  if (status !== 0 || /systemMessage|permissionDecision/.test(stdout))
    throw new Error(`The hook said: ${stdout}${stderr}`);
}

function hook(project: BenchProject, event: string, fields: object): void {
  const payload = {
    session_id: "bench",
    cwd: project.cwd,
    permission_mode: "default",
    hook_event_name: event,
    ...fields,
  };
  node([BELAY, "hook", "claude-code"], project, JSON.stringify(payload));
}

export default async function* (): AsyncGenerator<Result> {
  const { notes, queries } = realSentences();
  const size = sized(100_000);
  const [full, empty] = [await projectWith(notes(size)), await projectWith([])];
  const shell = (id: string): object => ({
    tool_name: "Bash",
    tool_input: { command: `npm test -- ${id}` },
    tool_use_id: id,
  });
  const { bare, call, onEmpty, result, read, prompt } = await race(
    {
      bare: () => node(["-e", "0"], full),
      call: (round) => hook(full, "PreToolUse", shell(`call${round}`)),
      onEmpty: (round) => hook(empty, "PreToolUse", shell(`call${round}`)),
      result: (round) =>
        hook(full, "PostToolUse", { ...shell(`call${round}`), tool_response: { stdout: "12 passed", stderr: "" } }),
      read: (round) =>
        hook(full, "PreToolUse", {
          tool_name: "Read",
          tool_input: { file_path: `${full.cwd}/${round}.ts` },
          tool_use_id: `read${round}`,
        }),
      prompt: (round) => hook(full, "UserPromptSubmit", { prompt: queries[round] }),
    },
    { rounds: 60 },
  );
  const peer = { name: "node -e 0", value: bare };
  yield { measure: `Before a shell command, ${size} episodes`, ours: call, peer, target: ["ratio", "<=", 2] };
  yield { measure: "Before a read", ours: read, peer, target: ["ratio", "<=", 2] };
  yield { measure: "After a tool call", ours: result, peer, target: ["ratio", "<=", 2] };
  yield { measure: "Prompt", ours: prompt, peer, target: ["ratio", "<=", 2.5] };
  yield {
    measure: "Before a shell command, by size",
    ours: call,
    peer: { name: "empty store", value: onEmpty },
    target: ["ratio", "<=", 1.1],
  };
}
