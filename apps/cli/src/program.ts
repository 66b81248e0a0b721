import { BelayError, toFault } from "@belay/contracts";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { Cli, EXIT } from "./cli.ts";
import { addAudit } from "./commands/audit.ts";
import { addBaton } from "./commands/baton.ts";
import { addCounterweight } from "./commands/counterweight.ts";
import { addCustody } from "./commands/custody.ts";
import { addDesk } from "./commands/desk.ts";
import { addForget } from "./commands/forget.ts";
import { addFrame } from "./commands/frame.ts";
import { addGrant } from "./commands/grant.ts";
import { addGraph } from "./commands/graph.ts";
import { addInbox } from "./commands/inbox.ts";
import { addIncident } from "./commands/incident.ts";
import { addIngest } from "./commands/ingest.ts";
import { addInit } from "./commands/init.ts";
import { addLoops } from "./commands/loops.ts";
import { addPatterns } from "./commands/patterns.ts";
import { addPlans } from "./commands/plans.ts";
import { addPolicy } from "./commands/policy.ts";
import { addProject } from "./commands/project.ts";
import { addRecall } from "./commands/recall.ts";
import { addRecord } from "./commands/record.ts";
import { addReview } from "./commands/review.ts";
import { addRun } from "./commands/run.ts";
import { addServe } from "./commands/serve.ts";
import { addServers } from "./commands/servers.ts";
import { addTeam } from "./commands/team.ts";
import { addWhy } from "./commands/why.ts";
import { addWrap } from "./commands/wrap.ts";
import { bad } from "./format.ts";

/** In the order of `belay --help`. */
const COMMANDS: readonly ((program: Command, cli: Cli) => void)[] = [
  addInit,
  addProject,
  addInbox,
  addDesk,
  addRecord,
  addRecall,
  addWhy,
  addFrame,
  addWrap,
  addBaton,
  addPatterns,
  addLoops,
  addForget,
  addCustody,
  addIngest,
  addGraph,
  addRun,
  addCounterweight,
  addReview,
  addPolicy,
  addGrant,
  addIncident,
  addAudit,
  addPlans,
  addServe,
  addTeam,
  addServers,
];

function report(thrown: unknown, cli: Cli): void {
  if (thrown instanceof CommanderError && thrown.exitCode === 0) return;
  const usage = thrown instanceof CommanderError;
  const { kind, code, message } = usage
    ? new BelayError(
        "input",
        "usage",
        thrown.code === "commander.help" ? "Name a command." : thrown.message.replace(/^error: /, ""),
      )
    : toFault(thrown);
  if (cli.json) console.log(JSON.stringify({ error: { code, message } }));
  else console.error(`${bad("belay:")} ${message}`);
  process.exitCode = EXIT[kind];
}

export function createProgram(cli: Cli): Command {
  const program = new Command("belay")
    .description("Memory and a harness for AI agents.")
    .version(manifest.version)
    .option("--json", "print one JSON document")
    .addHelpText("after", "\nExample:\n  belay init ~/my-project")
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const add of COMMANDS) add(program, cli);
  return program;
}

export async function runProgram(): Promise<void> {
  const cli = new Cli(process.argv.includes("--json"));
  const program = createProgram(cli);
  await program.parseAsync().catch((thrown) => report(thrown, cli));
}
