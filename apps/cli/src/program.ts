import { BelayError, toFault } from "@belay/contracts";
import { pasteable } from "@belay/harness";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { Cli, EXIT } from "./cli.ts";
import { addAudit } from "./commands/audit.ts";
import { addBaton } from "./commands/baton.ts";
import { addCheck } from "./commands/check.ts";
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

/** The commands by what a person is trying to do, in the order of `belay --help`. */
const GROUPS: Record<string, readonly ((program: Command, cli: Cli) => void)[]> = {
  "Set up a project:": [addInit, addProject],
  "Answer what waits for you:": [addInbox, addDesk],
  "See and correct what the agent remembers:": [addRecall, addRecord, addWhy, addFrame, addLoops, addForget],
  "Turn episodes into lasting memory:": [addWrap, addPatterns, addBaton],
  "Decide what the agent may do:": [addPolicy, addGrant, addIncident],
  "Check its work:": [addCheck, addReview, addCounterweight, addAudit],
  "Bring data in, and take it out:": [addCustody, addIngest, addGraph],
  "Run Belay's own agent:": [addRun, addPlans],
  "Share with a team:": [addServe, addTeam],
  "What hosts call:": [addServers],
};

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
  else console.error(`${bad("belay:")} ${pasteable(message, process.env)}`);
  process.exitCode = EXIT[kind];
}

export function createProgram(cli: Cli): Command {
  const program = new Command("belay")
    .description("Memory and a harness for AI agents.")
    .version(manifest.version)
    .option("--json", "print one JSON document")
    .configureHelp({ subcommandTerm: (subcommand) => subcommand.name() })
    .addHelpText("after", "\nExample:\n  belay init ~/my-project")
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const [heading, adders] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const add of adders) add(program, cli);
  }
  program.commandsGroup("Learn more:").helpCommand("help [command]", "Show a command's options, and an example.");
  return program;
}

export async function runProgram(): Promise<void> {
  // A reader such as `head` may go away early. That is no fault, and the work in hand goes on to its end.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  const cli = new Cli(process.argv.includes("--json"));
  const program = createProgram(cli);
  await program.parseAsync().catch((thrown) => report(thrown, cli));
}
