import type { Environment } from "@belay/contracts";

/** Who and where the user is, their language, and where their toolchains are. */
const HARMLESS =
  /^(HOME|USER|LOGNAME|SHELL|TERM|TZ|CI|NO_COLOR|LANG|LANGUAGE|LC_\w+|NODE_ENV|VIRTUAL_ENV|CONDA_PREFIX|GOROOT|GIT_CONFIG_NOSYSTEM|\w*PATH|\w+_HOME|(PYENV|RBENV|DOTNET)_ROOT)$/;

/** The variables that an agent's commands get: a short list, and those that the user named. No key is on the list. */
export function commandEnvironment(env: Environment, named: readonly string[] = []): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => HARMLESS.test(name) || named.includes(name)));
}
