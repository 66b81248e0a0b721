import type { Actor, Session } from "@belay/contracts";
import { invoke, operations } from "@belay/harness";
import { ingestCustomers } from "./customers.ts";
import { reviewRefunds } from "./refunds.ts";
import { runShell, writeFiles } from "./stage.ts";
import { type Cast, sessionOf } from "./story.ts";

/** Lines of the shop's log, and what the agent makes of each. */
const CLUES = {
  exhausted: {
    line: "checkout timed out: connection pool exhausted, 10 of 10 in use",
    content: "Checkout timed out while the connection pool was exhausted",
    why: "the pool was exhausted at checkout",
  },
  export: {
    line: "nightly export held 6 pool connections for 14 minutes",
    content: "The nightly export holds most of the pool's connections",
    why: "the export holds pool connections",
  },
  retry: {
    line: "each checkout retry opened another pool connection",
    content: "Each checkout retry takes another connection from the pool",
    why: "each retry takes a pool connection",
  },
  raised: {
    line: "pool size raised to 30: no checkout timed out under load",
    content: "With a pool size of 30, no checkout timed out under load",
    why: "a larger pool size fixed checkout",
  },
};

const agentIn = ({ id }: Session): Actor => ({ kind: "agent", name: "tour", session: id });

async function begin(cast: Cast, id: string, prompt: string): Promise<Session> {
  const session = sessionOf(cast, id);
  await cast.lifecycle.sessionStart(session);
  await cast.lifecycle.prompt(session, prompt);
  return session;
}

/** Two more wraps, in which a pattern gathers evidence and rises a level. */
async function traceTimeouts(cast: Cast, session: Session): Promise<void> {
  const { lifecycle, project, person } = cast;
  const pattern = { name: "pool-exhaustion", claim: "Checkout times out when the connection pool runs dry" };
  const witness = async (clue: keyof typeof CLUES): Promise<object> => {
    const { content, why } = CLUES[clue];
    const { output: quote } = await runShell(lifecycle, session, project.env, `grep ${clue} shop.log`);
    const { id } = await invoke(operations.record, project, agentIn(session), { content, quote });
    return { episode: id, why };
  };
  const wrap = async (State: string, evidence: object[]): Promise<void> => {
    const { token } = await invoke(operations.wrapPrepare, project, person, {});
    const draft = { token, sections: { State }, patterns: [{ ...pattern, evidence }] };
    await invoke(operations.wrapSave, project, person, draft);
  };
  await wrap("Tax rounding is fixed. Checkout still times out at night.", [
    await witness("retry"),
    await witness("exhausted"),
    await witness("export"),
  ]);
  await wrap("Tax rounding is fixed. A larger pool waits to be released.", [await witness("raised")]);
}

async function disagree({ project }: Cast, session: Session): Promise<void> {
  for (const day of ["Tuesday", "Thursday"]) {
    const episode = { content: `Releases go out on ${day}`, fact: `release.day=${day}` };
    await invoke(operations.record, project, agentIn(session), episode);
  }
}

/** Goes on from the story, until each view of the console has something to show and the inbox something to answer. */
export async function playMorning(cast: Cast): Promise<void> {
  const { lifecycle, project, person } = cast;
  await reviewRefunds(cast);
  const log = Object.values(CLUES).map(({ line }) => `${line}\n`);
  writeFiles(project.place.root, { "shop.log": log.join("") });
  const night = await begin(cast, "wednesday", "Find out why checkout times out at night.");
  await traceTimeouts(cast, night);
  await disagree(cast, night);
  const release = await begin(cast, "thursday", "Tag the release, and push it.");
  for (const command of ["git tag v1.4.0", "git push origin v1.4.0"]) {
    await runShell(lifecycle, release, project.env, command);
  }
  await ingestCustomers(cast);
  await invoke(operations.note, project, person, { text: "Staging is down until noon." });
}
