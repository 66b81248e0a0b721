import { operations } from "@belay/harness";
import { visible } from "@belay/text";
import type { Command } from "commander";
import { type Cli, command } from "../cli.ts";

export function addCustody(program: Command, cli: Cli): void {
  const { reveal } = operations;

  command(program, "reveal <token>", reveal.description, "reveal '[vault:card:k3m9x2p7q4ab]'").action((token: string) =>
    cli.perform(reveal, { token }, ({ value }) => value.split(/\r?\n/).map(visible).join("\n")),
  );
}
