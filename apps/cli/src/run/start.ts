import { type Agent, type Entry, type Outcome, startAgent } from "@belay/agent";
import type { Ending } from "@belay/contracts";
import { loadModel, type Project, withProject } from "@belay/harness";
import { noteEnding, openRunLog, RUN_HOST, type RunRequest, settleRun } from "@belay/harness/run";
import { type Cli, EXIT } from "../cli.ts";
import { dim } from "../format.ts";
import { askAtPrompt, converse } from "./conversation.ts";
import { Display, describeEnding, nextSteps } from "./display.ts";
import { equip } from "./equip.ts";

const STATUS: Record<Ending, number> = {
  verified: 0,
  unverified: EXIT.failed,
  waiting: EXIT.waiting,
  blocked: EXIT.blocked,
};
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const TRUST_HINT = "To let a headless run edit and use the sandboxed shell unasked, add --trust-sandbox.";

/** One turn, which the first signal interrupts. A second one ends the process. */
async function interruptibleTurn(agent: Agent, instruction: string | undefined): Promise<Outcome> {
  const interrupt = new AbortController();
  const abort = (): void => interrupt.abort();
  for (const signal of SIGNALS) process.once(signal, abort);
  try {
    return await agent.turn(instruction, interrupt.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, abort);
  }
}

async function runIn(cli: Cli, project: Project, request: RunRequest): Promise<void> {
  const caller = cli.caller(project.place);
  const terms = await settleRun(project, caller, request, { cwd: process.cwd(), terminal: cli.terminal && !cli.json });
  const { run, instruction, attended, trustSandbox, done, choice, caps } = terms;
  const { id, cwd } = run;
  const model = await loadModel(choice, project.env);
  const display = new Display(cli.json ? process.stderr : process.stdout);
  const session = { id, cwd, attended, host: RUN_HOST };
  await using equipment = await equip(project, {
    session,
    done,
    trustSandbox,
    notify: display.notify,
  });
  const log = await openRunLog<Entry>(project.store, caller, run);
  await using agent = await startAgent({
    ...equipment.options,
    model,
    contextTokens: choice.contextTokens,
    caps,
    log,
    ask: attended ? askAtPrompt(project, caller, display) : undefined,
    onEvent: display.show,
  });
  console.error(dim(`Run ${id}`));

  const turn = async (instruction?: string): Promise<Outcome> => {
    const outcome = await interruptibleTurn(agent, instruction);
    display.endTurn(outcome);
    if (outcome.error?.code !== "run-taken-over") await noteEnding(project.store, id, outcome);
    return outcome;
  };
  // A run can be killed before it has saved even its task.
  const begun = log.past.length > 0;
  const opening = instruction ?? (begun ? undefined : (run.task ?? undefined));
  const outcome = attended ? await converse(turn, begun) : await turn(opening);
  if (!outcome) return;
  process.exitCode = STATUS[outcome.ending];
  if (attended) return;
  const { sandboxed } = equipment;
  const hints = outcome.reason.includes("(unattended)") && sandboxed && !trustSandbox ? [dim(TRUST_HINT)] : [];
  cli.show({ id, ...outcome, sandboxed }, () =>
    [describeEnding(outcome), ...nextSteps(outcome, id, cli.belay).map((step) => `  ${step}`), ...hints].join("\n"),
  );
}

/** Runs the agent in the project of the working folder. The exit status says how the run ended. */
export function startRun(cli: Cli, request: RunRequest): Promise<void> {
  return withProject(cli.place(), cli.surroundings, (project) => runIn(cli, project, request));
}
