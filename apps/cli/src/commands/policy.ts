import { operations } from "@belay/harness";
import type { Command } from "commander";
import { type Cli, command } from "../cli.ts";
import { bad, good, wary } from "../format.ts";

export function addPolicy(program: Command, cli: Cli): void {
  const { check, policyAccept, policyShow } = operations;

  command(program, "check", check.description, "check").action(() =>
    cli.perform(check, {}, ({ ok, command: done, output }) =>
      ok ? `${good("Passed:")} ${done}` : `${output}\n${bad("Failed:")} ${done}`,
    ),
  );

  const policy = command(program, "policy", "See and accept the config and the policy.", "policy accept");
  command(policy, "accept", policyAccept.description, "policy accept").action(() =>
    cli.perform(policyAccept, {}, ({ accepted }) =>
      accepted.length > 0 ? `Now in force: ${accepted.join(", ")}` : "Nothing has changed.",
    ),
  );
  command(policy, "show", policyShow.description, "policy show").action(() =>
    cli.perform(policyShow, {}, ({ unaccepted, ...inForce }) =>
      [
        JSON.stringify(inForce, null, 2),
        ...unaccepted.map((file) => wary(`${file} has changes that are not accepted.`)),
      ].join("\n"),
    ),
  );
}
