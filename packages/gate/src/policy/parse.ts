import { BelayError } from "@belay/contracts";
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { conditionProblems } from "./conditions.ts";
import type { Policy } from "./policy.ts";
import { policySchema } from "./schema.ts";

const MAX_PROBLEMS = 10;

export interface Problem {
  path: PropertyKey[];
  message: string;
}

function repeatedNames({ rules = [] }: Policy): Problem[] {
  return rules.flatMap(({ name }, at) =>
    rules.findIndex((rule) => rule.name === name) < at
      ? { path: ["rules", at, "name"], message: `another rule is named ${name}` }
      : [],
  );
}

function examine(value: unknown): { policy: Policy; problems: Problem[] } {
  const { data: policy, error } = policySchema.safeParse(value);
  if (policy) return { policy, problems: [...repeatedNames(policy), ...conditionProblems(policy)] };
  const problems = error.issues.flatMap((issue): Problem[] =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => ({ path: [...issue.path, key], message: "there is no such field" }))
      : [issue],
  );
  return { policy: {}, problems };
}

/** Where a field is written. One that is missing is placed at the nearest thing around it. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

function invalid(name: string, problems: string[]): BelayError {
  return new BelayError(
    "input",
    "invalid-policy",
    `${name} is not valid. ${problems.slice(0, MAX_PROBLEMS).join("; ")}`,
  );
}

function describe({ path, message }: Problem): string {
  return path.length > 0 ? `${path.join(".")}: ${message}` : message;
}

/** Checks a policy, given as YAML or as a value. A fault names `name`, each wrong field and, for YAML, its line. */
export function parsePolicy(source: string | Policy, name = "The policy"): Policy {
  if (typeof source !== "string") {
    const { policy, problems } = examine(source);
    if (problems.length > 0) throw invalid(name, problems.map(describe));
    return policy;
  }
  const lineCounter = new LineCounter();
  // The parser takes no lone carriage return for a line's end, and would read such a file as one comment.
  // A pasted no-break space would become part of a path, which then protected nothing.
  const document = parseDocument(source.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " "), {
    lineCounter,
    prettyErrors: false,
    logLevel: "error",
  });
  const at = (offset: number, message: string): string => `line ${lineCounter.linePos(offset).line}: ${message}`;
  // YAML takes the start of `!known(id)` for a tag and only warns, which would leave a different condition.
  const [slip] = [...document.errors, ...document.warnings];
  if (slip) throw invalid(name, [at(slip.pos[0], slip.message)]);
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      throw invalid(name, [at(alias.range?.[0] ?? 0, `put *${alias.source} in quotes, as it starts with a star`)]);
    },
  });
  const { policy, problems } = examine(document.toJS() ?? {});
  if (problems.length === 0) return policy;
  throw invalid(
    name,
    problems.map((problem) => at(offsetOf(document, problem.path), describe(problem))),
  );
}
