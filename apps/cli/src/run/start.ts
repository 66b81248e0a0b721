import { type Agent, type Caps, type Entry, type Outcome, startAgent } from "@belay/agent";
import { BelayError, type Ending, parseInput } from "@belay/contracts";
import { chooseModel, loadModel, type Project, withProject } from "@belay/harness";
import { capsSchema, findRun, noteEnding, openRunLog, RUN_HOST, randomId, requireOperator } from "@belay/harness/run";
import { type Cli, EXIT } from "../cli.ts";
import { dim } from "../format.ts";
import { askAtPrompt, converse } from "./conversation.ts";
import { Display, describeEnding, nextSteps } from "./display.ts";
import { equip } from "./equip.ts";

const MAX_TASK_LENGTH = 100_000;
const STATUS: Record<Ending, number> = {
  verified: 0,
  unverified: EXIT.failed,
  waiting: EXIT.waiting,
  blocked: EXIT.blocked,
};
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const TRUST_HINT = "To let a headless run edit and use the sandboxed shell unasked, add --trust-sandbox.";

export interface RunRequest {
  task?: string | undefined;
  model?: string | undefined;
  /** A run's id, or true for the latest. */
  resume?: string | true | undefined;
  /** The caller asks for this, so the caller must be a person. */
  trustSandbox?: boolean | undefined;
  caps: Partial<Caps>;
  /** Work that an operator approved beforehand: it has its own `done` command, and the sandbox is trusted. */
  approved?: { done: string } | undefined;
}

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

/** Checks the request, and settles which run it is for. Nothing has started when this throws. */
async function settle(cli: Cli, project: Project, { task, resume, ...request }: RunRequest) {
  const { config, place, env } = project;
  const caller = cli.caller(place);
  if (task !== undefined && (task.trim() === "" || task.length > MAX_TASK_LENGTH))
    throw new BelayError("input", "invalid-input", `The task must be from 1 to ${MAX_TASK_LENGTH} characters.`);
  if (request.trustSandbox) requireOperator(caller, "trust the sandbox");
  const earlier = resume ? await findRun(project, resume === true ? undefined : resume) : undefined;
  const attended = task === undefined && !earlier?.task && cli.terminal && !cli.json && caller.kind === "operator";
  if (task === undefined && !earlier && !attended)
    throw new BelayError("input", "usage", "Give a task. A conversation needs a person at a terminal.");

  const modelName = request.model ?? earlier?.model ?? config.model;
  const choice = chooseModel(config, modelName);
  const given = Object.entries(parseInput(capsSchema, request.caps, "A cap")).filter(([, cap]) => cap !== undefined);
  return {
    caller,
    attended,
    resuming: earlier !== undefined,
    trustSandbox: Boolean(request.trustSandbox || request.approved || config.agent?.trustSandbox),
    run: {
      id: earlier?.id ?? randomId(),
      model: modelName ?? choice.id,
      cwd: earlier?.cwd ?? process.cwd(),
      task: earlier?.task ?? task ?? null,
      done: request.approved?.done ?? earlier?.done ?? null,
    },
    model: await loadModel(choice, env),
    contextTokens: choice.contextTokens,
    caps: { ...config.agent?.caps, ...Object.fromEntries(given) },
  };
}

async function runIn(cli: Cli, project: Project, request: RunRequest): Promise<void> {
  const { caller, attended, resuming, trustSandbox, run, ...settings } = await settle(cli, project, request);
  const { id, cwd, done } = run;
  const display = new Display(cli.json ? process.stderr : process.stdout);
  const session = { id, cwd, attended, host: RUN_HOST };
  await using equipment = await equip(project, {
    session,
    done: done ?? undefined,
    trustSandbox,
    notify: display.notify,
  });
  await using agent = await startAgent({
    ...equipment.options,
    ...settings,
    log: await openRunLog<Entry>(project.store, run),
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
  const outcome = attended ? await converse(turn, resuming) : await turn(request.task);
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
