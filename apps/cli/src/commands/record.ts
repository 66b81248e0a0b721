import { resolve } from "node:path";
import { operations } from "@belay/harness";
import type { Command } from "commander";
import { type Cli, command } from "../cli.ts";

export function addRecord(program: Command, cli: Cli): void {
  command(
    program,
    "record <text>",
    "Remember one thing.",
    'record "The pool holds 10 connections" --quote "pool = 10" --file db.ts',
  )
    .option("--type <type>", "observation, decision, tension, question, outcome or context")
    .option("--quote <words>", "exact words that bear it out")
    .option("--file <path>", "the file that holds the quote", (path) => resolve(path))
    .action((content: string, flags: object) =>
      cli.perform(operations.record, { content, ...flags }, ({ id, basis }) => `Recorded ${id} (${basis}).`),
    );
}
