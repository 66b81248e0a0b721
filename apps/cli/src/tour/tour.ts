import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createLifecycle, type Surroundings, withProject } from "@belay/harness";
import { initProject, planInit } from "@belay/harness/setup";
import type { Cli } from "../cli.ts";
import { thisExecutable } from "../commands/init.ts";
import { serveUntilStopped } from "../commands/serve.ts";
import { bold, dim, good, wary } from "../format.ts";
import { buildStage } from "./stage.ts";
import { type Cast, type Line, playStory } from "./story.ts";

const VOICES = { person: wary, agent: dim, belay: good };

function showLine({ who, text }: Line): string {
  return who === "scene"
    ? `\n${bold(text)}`
    : `  ${VOICES[who](who.padEnd(8))}${text.replaceAll("\n", `\n${" ".repeat(10)}`)}`;
}

/** A folder that is removed when the process ends, however the person ends it. */
function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "belay-tour-")));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit());
  return folder;
}

/** Plays the acts in a scratch project with a scratch home. */
async function perform(
  acts: ((cast: Cast) => Promise<void>)[],
): Promise<{ lines: Line[]; surroundings: Surroundings }> {
  const { root, env, remoteCommits } = buildStage(scratchFolder());
  const surroundings = { env, hosts: [] };
  const plan = planInit(root, surroundings, true);
  await initProject(plan, { hosts: [], done: "node check.mjs" }, surroundings, thisExecutable());
  const lifecycle = createLifecycle(surroundings);
  const lines: Line[] = [];
  const say = (who: Line["who"], text: string): void => void lines.push({ who, text });
  await withProject(plan.place, surroundings, async (project) => {
    for (const act of acts) await act({ lifecycle, project, person: plan.caller, remoteCommits, say });
  });
  await lifecycle.close();
  return { lines, surroundings };
}

export async function runTour(cli: Cli): Promise<void> {
  const { lines } = await perform([playStory]);
  cli.show({ lines }, () =>
    ["A scripted agent, in a scratch project, with real commands.", ...lines.map(showLine)].join("\n"),
  );
}

/** The link is printed for anyone, since its token is good only in the scratch home. */
export async function serveTour(): Promise<void> {
  console.error("Playing a few days' work in a scratch project. Ctrl-C stops the console, and removes the project.");
  const { surroundings } = await perform([playStory, (await import("./morning.ts")).playMorning]);
  await serveUntilStopped({ surroundings, port: 0, jobs: [] }, true);
}
