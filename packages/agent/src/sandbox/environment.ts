import { delimiter, isAbsolute, sep } from "node:path";
import type { Environment } from "@belay/contracts";
import { realPath } from "./paths.ts";

/** Who and where the user is, their language, and where their toolchains are. */
const HARMLESS =
  /^(HOME|USER|LOGNAME|SHELL|TERM|TZ|CI|NO_COLOR|LANG|LANGUAGE|LC_\w+|NODE_ENV|VIRTUAL_ENV|CONDA_PREFIX|GOROOT|GIT_CONFIG_NOSYSTEM|(?!LD_|DYLD_)\w*PATH|\w+_HOME|(PYENV|RBENV|DOTNET)_ROOT)$/;

/** The variables that an agent's commands get: a short list, and those that the user named. No key is on the list. */
export function commandEnvironment(env: Environment, named: readonly string[] = []): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => HARMLESS.test(name) || named.includes(name)));
}

/** For a program that runs outside the sandbox: its `PATH` has no folder in which the agent could have planted one. */
export function outsideEnvironment(env: Environment, root: string): Environment {
  const safe = (folder: string): boolean => isAbsolute(folder) && !(realPath(folder) + sep).startsWith(root + sep);
  return { ...env, PATH: (env.PATH ?? "").split(delimiter).filter(safe).join(delimiter) || "/usr/bin:/bin" };
}
