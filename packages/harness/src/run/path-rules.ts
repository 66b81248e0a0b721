import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import type { Environment, PathRules } from "@belay/contracts";
import { isWithin, realPath } from "@belay/gate";
import { defencesOf } from "../lifecycle/defences.ts";
import type { Project } from "../project/project.ts";

/** What toolchains keep in the user's home, beside what is on PATH. None of it holds a credential. */
const TOOLCHAINS = `.cargo/registry .cargo/git .rustup .pyenv .rbenv .asdf .volta .sdkman .m2/repository .gradle/caches
  .gradle/wrapper go/pkg .local/lib .local/share/uv/python .local/share/mise/installs .cache/node/corepack`.split(
  /\s+/,
);
/** Credentials that are outside the home, and the variables that move others out of it. */
const SYSTEM_SECRETS = ["/etc/shadow", "/etc/ssh", "/etc/ssl/private", "/run/secrets", "/var/run/secrets"];
const SECRET_LOCATIONS =
  `XDG_CONFIG_HOME XDG_DATA_HOME XDG_RUNTIME_DIR GNUPGHOME CLAUDE_CONFIG_DIR CODEX_HOME GH_CONFIG_DIR
  DOCKER_CONFIG KUBECONFIG AWS_SHARED_CREDENTIALS_FILE GOOGLE_APPLICATION_CREDENTIALS`.split(/\s+/);

/** The folders on PATH, each with the libraries that an installation keeps beside its `bin`. */
function programFolders(env: Environment): string[] {
  const folders = [...(env.PATH?.split(delimiter) ?? []), dirname(process.execPath)].filter((path) =>
    path.startsWith("/"),
  );
  return folders.flatMap((folder) =>
    basename(folder) === "bin"
      ? [folder, ...["lib", "libexec", "include"].map((name) => join(folder, "..", name))]
      : folder,
  );
}

/**
 * Where the loop's tools may go. The whole of the user's home is sealed, since nobody can list the credentials in it,
 * and the project and the toolchains are opened again.
 */
export function pathRulesOf(project: Project): PathRules {
  const { place, env, config } = project;
  const home = realPath(env.HOME || homedir());
  const defences = defencesOf(place, project);
  const own = defences.sealed.map(realPath);
  const secrets = [home, homedir(), ...SYSTEM_SECRETS, ...SECRET_LOCATIONS.flatMap((name) => env[name] || [])];
  const sealed = [
    ...own,
    ...secrets.map((path) => realPath(resolve(path))).filter((path) => path !== "/" && path !== place.root),
  ];

  const named = (config.agent?.readable ?? []).map((path) =>
    realPath(resolve(place.root, path.replace(/^~(?=\/|$)/, home))),
  );
  const needed = [...programFolders(env), ...TOOLCHAINS.map((path) => join(home, path)), place.gitDir ?? place.root]
    .filter(existsSync)
    .map(realPath)
    .filter((path) => !sealed.includes(path) && sealed.some((folder) => isWithin(path, folder)));
  return {
    root: place.root,
    sealed,
    readable: [...needed, ...named].filter((path) => !own.some((folder) => isWithin(path, folder))),
    frozen: defences.frozen.map(realPath).filter((path) => isWithin(path, place.root)),
    isSecret: (path) => /\/\.env$/.test(path) && !named.some((folder) => isWithin(path, folder)),
  };
}
