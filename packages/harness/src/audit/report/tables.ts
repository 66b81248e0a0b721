import type { ActionCount } from "@belay/audit";
import { toolTier } from "@belay/gate";
import manifest from "../../../package.json" with { type: "json" };
import { type Block, type Cell, table } from "./blocks.ts";
import type { Facts } from "./facts.ts";

/** The tools that every project meets, which are listed even before their first call. */
const COMMON_TOOLS = ["Read", "Edit", "Write", "Bash"];

const OVERSIGHT = {
  "Calls held for a person": "approval.request",
  "Approved in Belay": "approval.approve",
  "Approved at the host's own prompt": "approval.spend-at-host",
  Denied: "approval.deny",
  "Standing grants given": "grant.add",
  "Pauses of the gate, begun or ended": "gate.pause",
  "Claims of done that were sent back": "stop.sent-back",
};

const UNATTENDED = {
  stall: "wait for a person",
  workspace: "may edit the project's own files, and otherwise wait for a person",
  host: "are left to the host's own permissions",
};

const total = (counts: readonly { count: number }[]): number => counts.reduce((sum, { count }) => sum + count, 0);
const day = (at: string | number): string => new Date(at).toJSON()?.slice(0, 10) ?? String(at);
const listed = (items: readonly string[] = []): string => items.join(", ") || "none";

/** One row for each value of `keyOf`: how many entries have it, and the days of the first and the last. */
function tally(actions: readonly ActionCount[], keyOf: (counted: ActionCount) => string): Cell[][] {
  return [...new Set(actions.map(keyOf))].sort().map((key) => {
    const group = actions.filter((counted) => keyOf(counted) === key);
    const times = group.flatMap(({ first, last }) => [first, last]).sort();
    return [key, total(group), day(times[0] ?? ""), day(times.at(-1) ?? "")];
  });
}

export function components({ config, hosts, database }: Facts): Block {
  const named = Object.values(config.models ?? {}).map((model) => (typeof model === "string" ? model : model.model));
  return table(
    ["Component", "In this project"],
    [
      ["Harness and memory", `Belay ${manifest.version}, on Node.js ${process.versions.node}`],
      ["Agent hosts wired on this machine", listed(hosts)],
      ["Models in the config", listed([...new Set([...(config.model ? [config.model] : []), ...named])])],
      ["Tool servers in the config", listed(Object.keys(config.agent?.mcpServers ?? {}))],
      ["Store", database],
      ["Check that work must pass", config.done ?? "none"],
      ["Log collector", config.audit?.otlp ? new URL(config.audit.otlp.endpoint).origin : "none"],
    ],
  );
}

export function tools({ policy, calls }: Facts): Block {
  const names = new Set([
    ...COMMON_TOOLS,
    ...Object.keys(policy.tools ?? {}),
    ...calls.flatMap(({ tool }) => tool ?? []),
  ]);
  const rows = [...names].sort().map((name) => {
    const own = calls.filter(({ tool }) => tool === name);
    return [name, toolTier(name, policy), total(own), total(own.filter(({ outcome }) => outcome !== "APPROVE"))];
  });
  return table(["Tool", "Tier", "Calls", "Held or refused"], rows);
}

export function controls({ config, policy, grants }: Facts): Block {
  const { headless = "stall", roles = {}, rateLimits = [] } = policy;
  return table(
    ["Control", "In force"],
    [
      ["Acting calls with nobody attending", UNATTENDED[headless]],
      ["Sandboxed runs may act with nobody attending", config.agent?.trustSandbox ? "yes" : "no"],
      ["Commands vouched for", listed(policy.vouched)],
      ["Further irreversible commands", listed(policy.irreversible)],
      ["Branches that may be pushed unasked", listed(policy.push?.branches)],
      ["Protected paths, beyond credential files", listed(policy.protected)],
      ...Object.entries(roles).map(([role, allowed]) => [`Tools of the role ${role}`, listed(allowed)]),
      ...rateLimits.map(({ tool, calls, seconds }) => [`Rate limit on ${tool}`, `${calls} in ${seconds} s`]),
      ...grants.map(({ rule, grantedBy, expiresAt }) => [
        `Grant against ${rule}`,
        `by ${grantedBy}, until ${day(expiresAt)}`,
      ]),
    ],
  );
}

export function rules(facts: Facts): Block {
  const rows = facts.rules.map(({ name, verdict, reason, incident = "None named", incidentSummary, fired }) => {
    return [name, verdict, reason, incidentSummary ? `${incidentSummary} (${incident})` : incident, fired];
  });
  return table(["Rule", "Verdict", "Reason", "Incident", "Fired"], rows, "The policy adds no rules to Belay's own.");
}

export function incidents(facts: Facts): Block {
  const rows = facts.incidents.map(({ id, at, gap, summary, filedBy }) => [id, day(at), gap, summary, filedBy]);
  return table(["Incident", "Filed", "Gap", "What happened", "By"], rows, "No incident has been filed.");
}

export function oversight({ actions }: Facts): Block {
  const count = (name: string): number => total(actions.filter(({ action }) => action === name));
  return table(
    ["Since the log began", "Count"],
    Object.entries(OVERSIGHT).map(([label, action]) => [label, count(action)]),
  );
}

export function people({ actions }: Facts): Block {
  const byPeople = actions.filter(({ actor }) => actor.startsWith("operator:"));
  const rows = tally(byPeople, ({ actor }) => actor.slice("operator:".length));
  return table(["Person", "Entries", "First", "Last"], rows, "No person appears in the log.");
}

export function changes({ actions }: Facts): Block {
  const steering = actions.filter(({ action }) => /^(settings|project|schema|audit)\./.test(action));
  return table(
    ["Change", "Count", "First", "Last"],
    tally(steering, ({ action, actor }) => `${action} by ${actor}`),
  );
}

export function events({ actions }: Facts): Block {
  return table(
    ["Events about", "Entries", "First", "Last"],
    tally(actions, ({ action }) => action.replace(/\..*/, "")),
  );
}
