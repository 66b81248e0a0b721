import { systemActor } from "@belay/contracts";
import { checkEnvironment } from "@belay/gate";
import type { RecordKind } from "@belay/store";
import { clip, redact } from "@belay/text";
import type { Project } from "../project/project.ts";

const TIMEOUT_MS = 60_000;
const LINE_BYTES = 200;

/** What an instrument saw when it last looked. Its id is the instrument's name. */
type Reading = { id: string; state: "ok" | "failing"; line: string; at: number };

export const readings: RecordKind<Reading> = {
  name: "reading",
  table: "readings",
  version: 1,
  fields: { state: "plain", line: "text", at: "plain" },
};

export interface InstrumentStatus {
  name: string;
  kind: "gate" | "gauge" | "feed";
  /** `unknown` until it has looked: silence is not health. */
  state: Reading["state"] | "unknown";
  line: string;
  lookedAt: number | null;
}

export async function instrumentStatuses({ store, config }: Project): Promise<InstrumentStatus[]> {
  const declared = Object.entries(config.instruments ?? {});
  const seen = await store.getMany(
    readings,
    declared.map(([name]) => name),
  );
  return declared.map(([name, { kind }]) => {
    const { state = "unknown", line = "", at = null } = seen.find(({ id }) => id === name) ?? {};
    return { name, kind, state, line, lookedAt: at };
  });
}

/** Runs each instrument's command, and keeps its exit status and its last line. */
export async function takeReadings({ store, config, worktree }: Project): Promise<void> {
  for (const [id, { command }] of Object.entries(config.instruments ?? {})) {
    const env = checkEnvironment(worktree.env, `instrument-${id}`);
    const { exitCode, stdout, stderr } = await worktree.runner.run({
      argv: ["sh", "-c", command],
      cwd: worktree.root,
      env,
      timeoutMs: TIMEOUT_MS,
    });
    const said = exitCode === null ? "It ran out of time." : (stdout.trim() || stderr.trim()).split("\n").at(-1);
    const reading = {
      id,
      state: exitCode === 0 ? "ok" : "failing",
      line: clip(redact(said ?? ""), LINE_BYTES),
    } as const;
    await store.write(systemActor(), (tx) => tx.put(readings, "instrument.read", { ...reading, at: tx.now }));
  }
}
