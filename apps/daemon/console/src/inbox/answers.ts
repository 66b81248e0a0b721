import type { Route } from "../route.ts";
import type { Entry } from "./rows.ts";

/** An answer that can be given from the page. */
export interface Choice {
  key: string;
  label: string;
  /** What the item says of itself afterwards. */
  outcome: string;
  send(): Promise<unknown>;
}

const RULINGS = new Map([
  ["both", "All stand"],
  ["merge", "Merge"],
  ["apart", "Keep apart"],
  ["uphold", "Uphold"],
  ["dismiss", "Dismiss"],
]);
const ORDINALS = ["first", "second", "third"];

const CLOSER_VIEWS = new Map([
  ["dispute", "why"],
  ["merge", "merges"],
  ["backlog", "merges"],
  ["disagreement", "reviews"],
  ["plan", "plan"],
]);

/** Undefined for a command that needs a terminal. Any ruling that is not a word is a side of a dispute. */
function choiceFor({ project, item: { id } }: Entry, command: string, position: number): Choice | undefined {
  const onItem = (name: "approve" | "deny" | "dismiss" | "planApprove" | "planRetire") => () =>
    project.call(name, { id });
  switch (command) {
    case `approve ${id}`:
      return { key: "a", label: "Approve once", outcome: "approved", send: onItem("approve") };
    case `deny ${id}`:
      return { key: "d", label: "Deny", outcome: "denied", send: onItem("deny") };
    case `dismiss ${id}`:
      return { key: "x", label: "Dismiss", outcome: "dismissed", send: onItem("dismiss") };
    case `plan approve ${id}`:
      return { key: "a", label: "Approve the plan", outcome: "approved", send: onItem("planApprove") };
    case `plan retire ${id}`:
      return { key: "d", label: "Turn it down", outcome: "retired", send: onItem("planRetire") };
  }
  if (!command.startsWith(`rule ${id} `)) return undefined;
  const ruling = command.slice(`rule ${id} `.length);
  const label = RULINGS.get(ruling) ?? `Keep ${ORDINALS[position] ? `the ${ORDINALS[position]}` : ruling}`;
  return { key: String(position + 1), label, outcome: "ruled", send: () => project.call("rule", { id, ruling }) };
}

/** Sorts an item's answers into those that the page can give, and the commands that are left for a terminal. */
export function answersTo(entry: Entry, mayAnswer: boolean): { choices: Choice[]; commands: string[] } {
  const { id, answers } = entry.item;
  const all = answers
    .filter((command) => command !== `plan show ${id}`)
    .map((command, position) => (mayAnswer && choiceFor(entry, command, position)) || command);
  return {
    choices: all.filter((answer) => typeof answer !== "string"),
    commands: all.filter((answer) => typeof answer === "string"),
  };
}

/** The view that shows more of an item, if one does. */
export function closerLook({ project, item }: Entry): Route | undefined {
  const view = CLOSER_VIEWS.get(item.kind);
  return view ? { project: project.id, view, id: item.id } : undefined;
}
