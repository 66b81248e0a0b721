import { operations } from "@belay/harness";
import { counted, visible } from "@belay/text";
import type { Command } from "commander";
import { type Cli, command } from "../cli.ts";
import { bad, columns, good } from "../format.ts";

export function addAudit(program: Command, cli: Cli): void {
  const { auditLog, auditVerify } = operations;
  const audit = command(program, "audit", "Read and verify the log of every change.", "audit verify");

  command(audit, "log", auditLog.description, "audit log --limit 20")
    .option("--subject <id>", "only the entries about this record")
    .option("--limit <n>", "how many entries", Number)
    .action((filter: object) =>
      cli.perform(auditLog, filter, ({ entries }) =>
        columns(
          entries.map(({ seq, at, actor, action, subject }) => [String(seq), at, actor, action, subject].map(visible)),
        ),
      ),
    );

  command(audit, "verify", auditVerify.description, "audit verify").action(() =>
    cli.perform(auditVerify, {}, ({ ok, entries, problems }) =>
      ok
        ? `${good("Verified:")} ${counted(entries, "entry", "entries")}.`
        : [bad("The log does not verify."), ...problems.map(({ message }) => message)].join("\n"),
    ),
  );
}
