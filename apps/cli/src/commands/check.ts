import { operations } from "@belay/harness";
import type { Command } from "commander";
import { type Cli, command } from "../cli.ts";
import { bad, good } from "../format.ts";

export function addCheck(program: Command, cli: Cli): void {
  const { check } = operations;

  command(program, "check", check.description, "check").action(() =>
    cli.perform(check, {}, ({ ok, command: done, output }) =>
      ok ? `${good("Passed:")} ${done}` : `${output}\n${bad("Failed:")} ${done}`,
    ),
  );
}
