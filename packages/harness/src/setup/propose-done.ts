import { existsSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent } from "../project/home.ts";

const LOCKFILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun run", "bun.lockb": "bun run" };

/** A file, what it must hold, and the command that it then suggests. The first that fits wins. */
const SIGNS: [file: string, holds: RegExp, command: string][] = [
  ["Makefile", /^test\s*:/m, "make test"],
  ["justfile", /^test\b.*:/m, "just test"],
  ["Cargo.toml", /^/, "cargo test"],
  ["go.mod", /^/, "go test ./..."],
  ["uv.lock", /name = "pytest"/, "uv run pytest"],
  ["poetry.lock", /name = "pytest"/, "poetry run pytest"],
  ["pyproject.toml", /pytest/, "pytest"],
  ["pytest.ini", /^/, "pytest"],
  ["gradlew", /^/, "./gradlew test"],
  ["pom.xml", /^/, "mvn test"],
  ["mix.exs", /^/, "mix test"],
  [".rspec", /^/, "bundle exec rspec"],
];

/** The command that the project's own files suggest for checking work. It runs nothing. */
export function proposeDone(root: string): string | undefined {
  const holds = (file: string, pattern: RegExp): boolean => {
    const bytes = readIfPresent(join(root, file));
    return bytes !== undefined && pattern.test(bytes.toString());
  };
  if (holds("package.json", /"test"\s*:\s*"(?!.*no test specified)/)) {
    return `${Object.entries(LOCKFILES).find(([file]) => existsSync(join(root, file)))?.[1] ?? "npm"} test`;
  }
  return SIGNS.find(([file, pattern]) => holds(file, pattern))?.[2];
}
