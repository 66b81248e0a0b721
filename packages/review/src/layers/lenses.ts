import picomatch from "picomatch";

/** A specialist's question, and the paths that call for it. */
export interface Lens {
  paths: readonly string[];
  ask: string;
}

/** Matches a name that has one of these words in it, or anything in a folder with such a name. */
function named(words: string): string[] {
  return [`*{${words}}*`, `**/*{${words}}*/**`];
}

export const LENSES: Record<string, Lens> = {
  security: {
    paths: named("auth,login,session,passw,crypt,permission,secur,token,sandbox"),
    ask: "Who can now do what they could not before? Follow untrusted input to each query, path, command and check.",
  },
  data: {
    paths: ["*.{sql,prisma}", ...named("migrat,schema")],
    ask: "What happens to the rows that already exist, to old code that still runs, and to a run that stops halfway?",
  },
  concurrency: {
    paths: named("queue,worker,thread,mutex,schedul,cache"),
    ask: "What if two of these run at once, one runs twice, or one dies between any two lines?",
  },
  delivery: {
    paths: [
      ".github/workflows/**",
      ".gitlab-ci.yml",
      "Dockerfile*",
      "*.tf",
      "package.json",
      "pyproject.toml",
      "go.mod",
      "Cargo.toml",
    ],
    ask: "What new code, permission or secret does the build or deployment now trust, and is it pinned?",
  },
};

/** A test for paths. As in `.gitignore`, a pattern with no slash matches a name in any folder. */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const anchored = patterns.map((pattern) => (pattern.includes("/") ? pattern.replace(/\/$/, "/**") : `**/${pattern}`));
  const matches = picomatch(anchored, { dot: true, nocase: true });
  return (path) => matches(path);
}
