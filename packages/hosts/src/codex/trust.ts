import { createHash } from "node:crypto";
import type { Wiring } from "@belay/contracts";
import { mainCheckout } from "../checkout.ts";
import { type Handler, type HookSet, isOurs, readGroups } from "../wiring/hooks.ts";
import { BOM, readText } from "../wiring/text-file.ts";
import { readConfig } from "./config.ts";
import { userConfig } from "./files.ts";

/** What the user must still do before Codex runs our hooks. Trust is theirs to grant, so Belay only reads it. */
export function findStepsLeft({ file, host, events }: HookSet, wiring: Wiring): string[] {
  const { projects, hooks } = readConfig(userConfig(wiring.env));
  const text = readText(file) ?? "";
  const skipped = events.filter((event) =>
    readGroups(file, text, event).some((group, groupIndex) =>
      group.hooks.some((handler, index) => {
        const name = event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
        const state = hooks?.state?.[`${file}:${name}:${groupIndex}:${index}`];
        return isOurs(handler, host) && (state?.enabled === false || state?.trusted_hash !== hashHook(name, handler));
      }),
    ),
  );

  const problems: string[] = [];
  if (text.startsWith(BOM)) problems.push(`Save ${file} without its byte-order mark. Until then Codex ignores it.`);
  const project = projects?.[wiring.root] ?? projects?.[mainCheckout(wiring)];
  if (project?.trust_level !== "trusted") {
    problems.push(`Start Codex in ${wiring.root} and trust the folder. Until then it ignores Belay.`);
  }
  if (skipped.length > 0) {
    const which = skipped.length === events.length ? "hooks" : `hooks for ${skipped.join(", ")}`;
    problems.push(`In Codex, open /hooks and trust and enable Belay's ${which}. Until then it skips them silently.`);
  }
  return problems;
}

/** Codex's own digest: SHA-256 over the definition, with its defaults filled in and its keys sorted. */
function hashHook(eventName: string, handler: Handler): string {
  const definition = { event_name: eventName, hooks: [{ async: false, ...handler }] };
  const sortedKeys = ["async", "event_name", "hooks", ...Object.keys(handler)].sort();
  return `sha256:${createHash("sha256").update(JSON.stringify(definition, sortedKeys)).digest("hex")}`;
}
