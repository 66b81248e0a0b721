import { createInterface } from "node:readline/promises";
import type { AgentOptions, Outcome } from "@belay/agent";
import { type Actor, BelayError } from "@belay/contracts";
import { invoke, operations, type Project } from "@belay/harness";
import { bold, dim, wary } from "../format.ts";
import { type Display, describeEnding } from "./display.ts";

/**
 * Reads one line. Undefined at Ctrl-C or Ctrl-D. The terminal is ours only meanwhile, so that at other times Ctrl-C
 * reaches the turn as a signal.
 */
async function readLine(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<undefined>((resolve) => terminal.once("close", () => resolve(undefined)));
  try {
    return await Promise.race([terminal.question(prompt, { signal }).catch(() => undefined), closed]);
  } finally {
    terminal.close();
  }
}

/** Puts a call to the person, and records their answer as `belay approve` or `belay deny` would. */
export function askAtPrompt(project: Project, person: Actor, display: Display): NonNullable<AgentOptions["ask"]> {
  return async (question, approval, signal) => {
    display.endLine();
    const answer = await readLine(`${wary(question)}\nAllow it once? [y/N] `, signal);
    if (answer === undefined) throw new BelayError("refused", "interrupted", "The question was not answered.");
    const allowed = /^y(es)?$/i.test(answer.trim());
    if (approval) await invoke(allowed ? operations.approve : operations.deny, project, person, { id: approval });
    return allowed;
  };
}

/** Takes turns until the person leaves. Returns the last outcome, if there was a turn. */
export async function converse(
  turn: (instruction?: string) => Promise<Outcome>,
  resuming: boolean,
): Promise<Outcome | undefined> {
  console.error(dim("Ctrl-C interrupts a turn. Ctrl-D leaves."));
  let outcome: Outcome | undefined;
  for (let goOn = resuming; ; goOn = false) {
    const line = goOn ? undefined : await readLine(bold("you> "));
    if (line === undefined && !goOn) return outcome;
    if (line?.trim() === "") continue;
    outcome = await turn(line);
    console.error(describeEnding(outcome));
  }
}
