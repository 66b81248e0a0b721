import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parseInput, toFault } from "@belay/contracts";
import { asData, clip } from "@belay/text";
import { splitFrontMatter } from "@belay/text/files";
import { z } from "zod";
import { defineTool } from "../tools/define.ts";
import type { Tool } from "../types.ts";
import { readText, type Workspace } from "../workspace.ts";
import type { Collector } from "./collect.ts";

const FOLDERS = [".belay/skills", ".agents/skills", ".claude/skills"];
const frontMatter = z.object({ description: z.string() });

/** Each skill's file, by the name of its folder. The first of a name wins. */
async function findSkills({ paths }: Workspace): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const folder of FOLDERS.map((path) => join(paths.root, path))) {
    for (const name of await readdir(folder).catch(() => [])) {
      const file = join(folder, name, "SKILL.md");
      if (!files.has(name) && existsSync(file)) files.set(name, file);
    }
  }
  return files;
}

async function describeSkill(workspace: Workspace, name: string, file: string): Promise<string> {
  try {
    const { fields } = splitFrontMatter(await readText(workspace, file), "Its front matter");
    return `- ${asData(name)}: ${clip(asData(parseInput(frontMatter, fields, "Its front matter").description), 1_024)}`;
  } catch (thrown) {
    return `- ${asData(name)}: unknown. ${clip(asData(toFault(thrown).message), 200)}`;
  }
}

/** Lists the project's skills by their front matter alone. */
export function skillsCollector(workspace: Workspace): Collector {
  return {
    name: "Skills, which the skill tool loads in full",
    async collect() {
      const skills = [...(await findSkills(workspace))];
      return (await Promise.all(skills.map(([name, file]) => describeSkill(workspace, name, file)))).join("\n");
    },
  };
}

export function skillTool(workspace: Workspace): Tool {
  return defineTool({
    name: "skill",
    description: "Load one of the listed skills in full.",
    effect: "none",
    input: z.object({ name: z.string() }),
    async run({ name }) {
      const file = (await findSkills(workspace)).get(name);
      if (!file) throw new Error(`There is no skill "${name}".`);
      return `Its files are in ${dirname(file)}.\n\n${await readText(workspace, file)}`;
    },
  });
}
