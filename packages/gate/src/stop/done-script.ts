import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { digestOf } from "../binding.ts";
import { jsonOrText } from "../history.ts";
import { nameSet } from "../policy/names.ts";
import { operandsOf, parseCommandLine, type SimpleCommand } from "../shell/commands.ts";

const PACKAGE_MANAGERS = nameSet("npm pnpm yarn bun");

function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

function packageScripts(command: SimpleCommand): string[] {
  const { scripts } = Object(jsonOrText(read(resolve(command.cwd, "package.json"))));
  const names = operandsOf(command).flatMap((name) => (name === "t" ? "test" : name));
  return names
    .flatMap((name) => [`pre${name}`, name, `post${name}`])
    .flatMap((name) => scripts?.[name] ?? [])
    .map(String);
}

/** A target's own line and its recipe. */
function recipes(command: SimpleCommand): string[] {
  const blocks = read(resolve(command.cwd, "Makefile")).split(/\n(?=\S)/);
  return blocks
    .filter((block) => operandsOf(command).some((target) => block.startsWith(`${target}:`)))
    .map((block) => block.trim());
}

/** A digest of what the `done` command stands for: the package scripts, make recipes and shell scripts that it reaches. */
export function doneScriptDigest(done: string, root: string): string {
  const scripts = new Set([done]);
  const others: string[] = [];
  for (const script of scripts) {
    const { commands, spelt } = parseCommandLine(script, root);
    for (const command of commands) {
      if (PACKAGE_MANAGERS.has(command.program)) for (const found of packageScripts(command)) scripts.add(found);
      if (command.program === "make") others.push(...recipes(command));
    }
    for (const { words, cwd } of spelt) {
      const files = words.filter((word, at) => word.endsWith(".sh") || (at === 0 && /^[^/].*\//.test(word)));
      const texts = files.map((file) => read(resolve(cwd, file)));
      others.push(...texts.filter((text) => !text.includes("\0")));
    }
  }
  return digestOf([[...scripts], others]);
}
