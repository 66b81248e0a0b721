import { operations, readYaml } from "@belay/harness";
import { counted, visible } from "@belay/text";
import type { Command } from "commander";
import { type Cli, command } from "../cli.ts";
import { bold, columns, dim } from "../format.ts";

export function addWrap(program: Command, cli: Cli): void {
  const wrap = command(program, "wrap", "Consolidate episodes into patterns and the continuity.", "wrap prepare");

  command(
    wrap,
    "prepare",
    "Freeze the unwrapped episodes, and get a token for one save.",
    "wrap prepare --json",
  ).action(() =>
    cli.perform(operations.wrapPrepare, {}, ({ token, episodes, continuity, instructions }) => {
      const rows = episodes.map(({ id, type, basis, content }) => [dim(id), type, basis, visible(content)]);
      return [
        `${bold("Token")} ${token}`,
        instructions,
        continuity,
        bold(counted(rows.length, "episode")),
        columns(rows),
      ]
        .filter(Boolean)
        .join("\n\n");
    }),
  );

  command(wrap, "save <file>", "Check a draft's citations, and save it.", "wrap save draft.json").action(
    (file: string) =>
      cli.perform(operations.wrapSave, readYaml(file), ({ patterns }) => {
        const rows = patterns.map(({ name, level, outcome, reasons }) =>
          [name, outcome, `level ${level}`, reasons.join(" ")].map(visible),
        );
        return `Saved.\n${columns(rows)}`.trimEnd();
      }),
  );

  command(program, "patterns", operations.patterns.description, "patterns").action(() =>
    cli.perform(operations.patterns, {}, ({ patterns }) => {
      const rows = patterns.map(({ name, level, claim }) => [name, `level ${level}`, claim].map(visible));
      return rows.length > 0 ? columns(rows) : "No patterns yet. They come from a wrap.";
    }),
  );

  command(program, "frame", operations.frame.description, "frame").action(() =>
    cli.perform(operations.frame, {}, ({ frame }) => frame),
  );
}
