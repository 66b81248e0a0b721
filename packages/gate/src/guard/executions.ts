import { type Actor, BelayError, requirePerson } from "@belay/contracts";
import type { Reader, RecordKind, Store } from "@belay/store";

/** One acting call under one idempotency key. It is written before the call runs, so a crash cannot lose it. */
export type Execution = {
  /** Made from the tool and the key. It is also the id of the call's trace. */
  id: string;
  tool: string;
  /** Of the principal and the arguments. The key is good for no others. */
  digest: string;
  /** A `paused` workflow has passed the gate, and one of its steps is not done. */
  state: "running" | "paused" | "done" | "unknown";
  /** The arguments, as JSON. */
  input: string;
  /** As JSON, once it is done. */
  result: string | null;
  /** If it is still running at this time, its process is taken to have died. */
  deadline: number;
};

export const executions: RecordKind<Execution> = {
  name: "execution",
  table: "executions",
  version: 1,
  fields: { tool: "plain", digest: "plain", state: "plain", input: "json", result: "json", deadline: "plain" },
};

export function isUnknown({ state, deadline }: Execution, now: number): boolean {
  return state === "unknown" || (state === "running" && deadline <= now);
}

/** The calls that may or may not have taken effect, oldest first. */
export async function unknownExecutions(reader: Reader, now: number): Promise<Execution[]> {
  const open = reader.from(executions).selectAll().where("state", "in", ["running", "unknown"]);
  return (await open.orderBy("deadline").execute()).filter((execution) => isUnknown(execution, now));
}

/** What a person found in the system of record: the call's result, or that it took no effect and may run again. */
export type Finding = { result: unknown } | "no-effect";

export async function settleExecution(store: Store, person: Actor, id: string, finding: Finding): Promise<void> {
  requirePerson(person, "settle a call");
  await store.write(person, async (tx) => {
    const execution = await tx.get(executions, id);
    if (!execution || !isUnknown(execution, tx.now))
      throw new BelayError("input", "not-found", `No call with the id ${id} has an unknown outcome.`);
    if (finding === "no-effect") await tx.remove(executions, "execution.release", id);
    else
      await tx.update(executions, "execution.settle", id, {
        state: "done",
        result: JSON.stringify(finding.result ?? null),
      });
  });
}
