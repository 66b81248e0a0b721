import { doctor, operations, pause, uninstall } from "@belay/harness";
import { visible } from "@belay/text";
import type { Command } from "commander";
import { type Cli, command } from "../cli.ts";
import { bad, columns, dim, good, wary } from "../format.ts";

const MARKS = { ok: good, problem: bad, unknown: wary };
const unlogged = (logged: boolean): string =>
  logged ? "" : wary("\nThe store is not working, so this is not in the audit log.");

export function addProject(program: Command, cli: Cli): void {
  command(program, "tour", "Watch Belay at work in a scratch project.", "tour").action(async () =>
    (await import("../tour/tour.ts")).runTour(cli),
  );

  command(program, "status", operations.status.description, "status").action(() =>
    cli.perform(operations.status, {}, (status) =>
      columns(
        Object.entries(status).flatMap(([name, value]) =>
          value === undefined ? [] : [[dim(name), visible(String(value))]],
        ),
      ),
    ),
  );

  command(program, "doctor", "Send real payloads through the installed hooks, and say what is wrong.", "doctor").action(
    async () =>
      cli.show(await doctor(cli.place(), cli.surroundings), ({ checks }) =>
        columns(checks.map(({ status, name, detail }) => [MARKS[status](status), name, detail])),
      ),
  );

  command(
    program,
    "pause [length]",
    'Let all but irreversible calls through for a while; "off" ends it.',
    "pause 1h",
  ).action(async (length = "1h") => {
    const place = cli.place();
    cli.show(
      await pause(place, cli.surroundings, cli.caller(place), length),
      ({ until, logged }) =>
        (length === "off" ? "The pause is over." : `Paused until ${until}. Irreversible calls are still held.`) +
        unlogged(logged),
    );
  });

  command(program, "uninstall", "Take Belay out of the hosts' settings. The memory stays.", "uninstall")
    .option("-y, --yes", "accepted for scripts; nothing is asked")
    .action(async () => {
      const place = cli.place();
      cli.show(
        await uninstall(place, cli.surroundings, cli.caller(place)),
        ({ files, logged }) =>
          [...files.map((file) => `Restored ${file}`), `Belay is unwired. The memory stays in ${place.folder}`].join(
            "\n",
          ) + unlogged(logged),
      );
    });
}
