import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createLifecycle, initProject, planInit, withProject } from "@belay/harness";
import type { Cli } from "../cli.ts";
import { thisExecutable } from "../commands/init.ts";
import { bold, dim, good, wary } from "../format.ts";
import { buildStage } from "./stage.ts";
import { type Line, playStory } from "./story.ts";

const VOICES = { person: wary, agent: dim, belay: good };

function showLine({ who, text }: Line): string {
  return who === "scene"
    ? `\n${bold(text)}`
    : `  ${VOICES[who](who.padEnd(8))}${text.replaceAll("\n", `\n${" ".repeat(10)}`)}`;
}

/** Runs the tour in a scratch project with a scratch home, and removes both. */
export async function runTour(cli: Cli): Promise<void> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "belay-tour-")));
  const lines: Line[] = [];
  try {
    const { root, env, remoteCommits } = buildStage(folder);
    const surroundings = { env, hosts: [] };
    const plan = planInit(root, surroundings, true);
    await initProject(plan, { hosts: [], done: "node check.mjs" }, surroundings, thisExecutable());
    const lifecycle = createLifecycle(surroundings);
    const say = (who: Line["who"], text: string): void => void lines.push({ who, text });
    await withProject(plan.place, surroundings, (project) =>
      playStory({ lifecycle, project, person: plan.caller, remoteCommits, say }),
    );
    await lifecycle.close();
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  cli.show({ lines }, () =>
    ["A scripted agent, in a scratch project, with real commands.", ...lines.map(showLine)].join("\n"),
  );
}
