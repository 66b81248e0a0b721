import { basename } from "node:path";
import { fits, nameSet } from "../policy/names.ts";
import { hasFlag, operandsOf, type SimpleCommand } from "./commands.ts";
import { type Deed, deedOfSubcommand } from "./deeds.ts";
import { destroys, type Ground } from "./destruction.ts";
import { gitSubcommand } from "./git.ts";
import { gitDestroys } from "./git-destruction.ts";
import { UNKNOWN } from "./words.ts";

const MAILERS = nameSet("mail mailx sendmail mutt msmtp swaks");
const COPIERS = nameSet("scp rsync");
/** Programs that are known to do nothing under `--dry-run`. A script of the project's own may ignore the flag. */
const REHEARSING = nameSet("git npm pnpm cargo poetry uv kubectl helm rsync wrangler");
/** Package managers take one subcommand. After one of these, `publish` or `deploy` only names a package or a test. */
const NAMES_ONLY = /^(npm|pnpm|yarn|bun|cargo) (run )?(test|install|add|remove|view|info|search) /;
const RUNS_SCRIPT = /^((ba|z|da)?sh|node|python[\d.]*|ruby)$/;
const LOOPBACK = /^(https?:\/\/)?(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])(:[^/@]*)?(\/|$)/;
const BODY_FLAG = /^(-[sSLfkiv]*[dFT]|--(data|form|json|upload-file|post-data|post-file|body-data))/;
const WRITING_METHOD = /^(-[a-z]*X|--(request|method)=)?(POST|PUT|PATCH|DELETE)$/i;

function onlyRehearses(command: SimpleCommand): boolean {
  const { program, args } = command;
  if (args.includes("--help") && args.length <= 3) return true;
  const mentions = args.filter((arg) => /^--(no-)?dry-run/.test(arg));
  const isDry = mentions.length > 0 && mentions.every((arg) => /^--dry-run(=client|=server)?$/.test(arg));
  return isDry && REHEARSING.has(program) && !args.includes("run");
}

/** Whether a command carries mail, files or a request with a body to another machine. */
function sends(command: SimpleCommand): boolean {
  const { program, args } = command;
  if (MAILERS.has(program)) return true;
  if (COPIERS.has(program)) return /^[^/]+:/.test(operandsOf(command).at(-1) ?? "");
  const hasMethod = (): boolean => args.some((arg) => WRITING_METHOD.test(arg));
  if (program === "gh" && args[0] === "api") {
    const onlyAsks =
      args.includes("GET") || (args.includes("graphql") && !args.some((arg) => /\bmutation\b/.test(arg)));
    return !onlyAsks && (hasMethod() || hasFlag(command, "fF", "--field", "--raw-field", "--input"));
  }
  if (program !== "curl" && program !== "wget") return false;
  const hasBody = args.some((arg) => BODY_FLAG.test(arg) && (program === "curl" || arg.startsWith("--")));
  if (!hasMethod() && (!hasBody || hasFlag(command, "G", "--get"))) return false;
  const addresses = args.filter((arg) => /^https?:\/\//.test(arg) || LOOPBACK.test(arg));
  return addresses.length === 0 || !addresses.every((address) => LOOPBACK.test(address));
}

function gitDeed(command: SimpleCommand): Deed | undefined {
  const { program, args } = command;
  if (program === "push" || program === "send-pack" || program === UNKNOWN) return "push";
  if ((program === "subtree" || program === "lfs") && args.includes("push")) return "push";
  if (program === "send-email") return "send";
  return gitDestroys(command) ? "destroy" : undefined;
}

/** What a command does that cannot be taken back, if anything. */
export function deedOf(command: SimpleCommand, ground: Ground): Deed | undefined {
  const { program, args } = command;
  if (onlyRehearses(command)) return undefined;
  const git = gitSubcommand(command);
  if (git) return gitDeed(git);
  if (destroys(command, ground)) return "destroy";
  if (sends(command)) return "send";
  if (program === "vercel" && args.includes("--prod")) return "deploy";
  if (program === "docker" && args.includes("--push")) return "publish";
  if (/^deploy(\.sh)?$/.test(program)) return "deploy";
  if (NAMES_ONLY.test([program, ...args.slice(0, 3)].join(" "))) return undefined;
  return deedOfSubcommand(program, operandsOf(command));
}

/** Whether a command runs the program that `start` names, with each of its other words, in order. */
export function beginsAs({ program, args }: SimpleCommand, start: string): boolean {
  const [name = "", ...wanted] = start.trim().split(/\s+/);
  const words = [program, ...args];
  let at = words.findIndex(
    (word, place) => basename(word) === basename(name) && (place === 0 || RUNS_SCRIPT.test(program)),
  );
  for (const pattern of wanted) {
    if (at >= 0) at = words.findIndex((word, place) => place > at && fits(pattern, word));
  }
  return at >= 0;
}
