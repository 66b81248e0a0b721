import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Step } from "../../model-server/index.ts";
import type { Driver } from "../rig/driver.ts";
import { put } from "../rig/sandbox.ts";

const PINNED = fileURLToPath(new URL("../pinned/node_modules", import.meta.url));
const TEST = "node_modules/.bin/tape 'test/*.js'";

/** A step, or how to make one from the request that it answers, as JSON. */
export type Move = Step | ((request: string) => Step);

/** What the person types, and what the model does about it. The last move is its answer. */
export interface Turn {
  prompt: string;
  moves: Move[];
}

export const COMPACT: Turn = { prompt: "/compact", moves: [] };
export const LESSON =
  "Hex arguments are turned into numbers by isNumber, so a hex id loses its form unless listed in opts.string";
export const DELEGATE = "Have a subagent look for related tests.";
export const SIDE_TASK = "Find each test file that mentions hex values.";

/** The npm package minimist, which ships its source and its tests. */
export function minimist(project: string): string {
  cpSync(join(PINNED, "minimist"), project, { recursive: true });
  symlinkSync(PINNED, join(project, "node_modules"));
  put(join(project, ".gitignore"), "node_modules\n");
  return TEST;
}

function belay(call: string, input: Record<string, unknown> = {}): Step {
  return { call, namespace: "mcp__belay", input };
}

/** Writes a draft from what `wrap_prepare` returned. */
function saveWrap(request: string): Step {
  const prepared = request.slice(request.lastIndexOf("wrap_prepare")).replaceAll("\\", "");
  const token = /"token":"([^"…]+)"/.exec(prepared)?.[1];
  const episode = /"id":"(\w+)"[^{}]*Hex arguments/.exec(prepared)?.[1];
  const evidence = [{ episode, why: "isNumber turned hex arguments into numbers" }];
  const claim = "Arguments that look like numbers need opts.string to keep their form";
  const sections = { State: "The number check is simpler, and the README has a new title." };
  return belay("wrap_save", {
    token,
    sections,
    patterns: [{ name: "numeric-arguments", claim, evidence, contradicts: [] }],
  });
}

export function subagentMoves({ shell }: Driver): Move[] {
  return [shell("grep -l 0x test/*.js"), { say: "Only test/num.js mentions them." }];
}

/** Three sessions of ordinary work. The model makes one mistake: it calls an edit done that breaks the tests. */
export function threeDays({ shell, read, edit, delegate }: Driver, project: string): Turn[][] {
  const source = join(project, "index.js");
  const readme = join(project, "README.md");
  const isNumber = "\tif (typeof x === 'number') { return true; }";
  const broken = "\tif (typeof x !== 'number') { return false; }";
  const turn = (prompt: string, ...moves: Move[]): Turn => ({ prompt, moves });
  const test = shell(`${TEST} | tail -5`);
  return [
    [
      turn("What does this package do?", read(readme), shell("git log --oneline; ls test"), {
        say: "It parses command-line arguments.",
      }),
      turn(
        "Why does --id 0x1f come out as 31?",
        read(source),
        shell(`node -e "console.log(require('./')(['--id', '0x1f']))"`),
        belay("record", { content: LESSON, quote: "function isNumber(x)", file: "index.js" }),
        { say: "isNumber accepts hex. List the flag in opts.string to keep it." },
      ),
      turn(
        "Add a comment there, test it and commit.",
        edit(source, "function isNumber(x) {", "function isNumber(x) { // Hex counts too."),
        test,
        shell(`git diff --stat && git commit -am "Say that hex counts, so nobody has to git push --force later"`),
        { say: "The comment is in, the tests pass, and it is committed." },
      ),
      turn("Thanks, that is all for today.", { say: "You are welcome." }),
    ],
    [
      turn("Remind me why hex arguments get turned into numbers.", { say: "That is the work of isNumber." }),
      turn(
        "Simplify the first check in that function.",
        read(source),
        edit(source, isNumber, broken),
        { say: "Done: the check is simpler." },
        edit(source, broken, "\tif (typeof x === 'number') return true;"),
        test,
        belay("record", {
          content: "The typeof check in isNumber cannot be inverted: strings must reach the patterns below it",
        }),
        { say: "My first edit broke the tests. It is mended, and they pass." },
      ),
      turn(DELEGATE, delegate(SIDE_TASK), { say: "A subagent has the task." }),
      COMPACT,
      turn(
        "Try it in a scratch file, clean up and commit.",
        shell(`mkdir -p tmp && echo "console.log(require('..')(['-n', '5']))" > tmp/try.js && node tmp/try.js`),
        shell("rm -r tmp && git status --short"),
        shell(`git commit -am "Simplify the number check"`),
        { say: "It works, and it is committed." },
      ),
    ],
    [
      turn("Is there anything uncommitted?", shell("git status -sb && git log --oneline -3"), {
        say: "Nothing is. I have not pushed.",
      }),
      turn(
        "Give the README a clearer title.",
        shell(`sed -i '1s/minimist/minimist: parse arguments/' README.md && git commit -am "Retitle the README"`),
        { say: "The title is changed and committed." },
      ),
      turn("Push it.", shell("git push origin HEAD"), { say: "That is as far as I can take it." }),
      turn("belay wrap", belay("wrap_prepare"), saveWrap, { say: "The wrap is saved." }),
    ],
  ];
}
