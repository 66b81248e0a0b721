import { type Actor, type Session, systemActor } from "@belay/contracts";
import { receipts } from "@belay/gate";
import { currentBaton, grantBaton } from "@belay/memory";
import type { Reader } from "@belay/store";
import { sessions } from "../desk/sessions.ts";
import { personAt } from "../project/caller.ts";
import type { Project } from "../project/project.ts";

const WRAP_PROMPT = /^\s*[`"']?belay wrap[`"']?[.!]?\s*$/i;
/** A host that crashes never ends its session, so one that has been silent this long is taken to be over. */
const SILENT_MS = 4 * 3_600_000;

const GRANTED =
  "Belay: the person has handed this session the baton. Call wrap_prepare, follow its instructions, then call wrap_save.";
const NOT_GRANTED =
  "Belay: no person typed this, so it grants no baton, and a wrap is only a capture. Record what you have learnt as episodes.";

/** Whether a person typed a session's latest prompt; undefined before its first. */
export async function isAttended(reader: Reader, session: string | undefined): Promise<boolean | undefined> {
  if (session === undefined) return false;
  const own = reader.from(receipts).select("kind").where("session", "=", session).where("subagent", "is", null);
  const latest = await own.where("kind", "in", ["person", "prompt"]).orderBy("seq", "desc").limit(1).executeTakeFirst();
  return latest && latest.kind === "person";
}

/** The ids of the sessions that are at work, the one that was seen last first. */
export async function openSessions({ store }: Project): Promise<string[]> {
  const open = store.from(sessions).select("id").where("endedAt", "is", null);
  const recent = await open
    .where("seenAt", ">", store.now() - SILENT_MS)
    .orderBy("seenAt", "desc")
    .execute();
  return recent.map(({ id }) => id);
}

/** Gives the baton to the caller's session if config allows that, and no other session may have a person at it. */
export async function offerBaton(project: Project, { session }: Actor): Promise<void> {
  const { store, config } = project;
  if (config.memory?.baton !== "sole-attended" || !session || !(await isAttended(store, session))) return;
  if (await currentBaton(store, store.now())) return;
  for (const other of await openSessions(project)) {
    if (other !== session && (await isAttended(store, other)) !== false) return;
  }
  await grantBaton(store, systemActor(session), session);
}

/** Grants the baton when a person's whole prompt is `belay wrap`, and returns what the model should be told. */
export async function answerWrapPrompt(
  project: Project,
  session: Session,
  prompt: string,
): Promise<string | undefined> {
  if (!WRAP_PROMPT.test(prompt)) return undefined;
  if (!session.attended || session.subagent) return NOT_GRANTED;
  await grantBaton(project.store, { kind: "operator", name: personAt(project.place), session: session.id }, session.id);
  return GRANTED;
}
