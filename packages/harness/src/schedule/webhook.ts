import { basename } from "node:path";
import { BelayError, systemActor } from "@belay/contracts";
import { counted } from "@belay/text";
import { readInbox } from "../inbox.ts";
import type { Project } from "../project/project.ts";
import { announcements } from "./announcement.ts";

const TIMEOUT_MS = 10_000;

/** Tells `BELAY_WEBHOOK_URL`, once, of each new thing that waits. It sends kinds and ids, never what they say. */
export async function announceWaiting(project: Project): Promise<void> {
  const { store, place, env } = project;
  if (!env.BELAY_WEBHOOK_URL) return;
  // The person wrote their own notes, and need not be told of them.
  const waiting = (await readInbox(project, { kind: "operator" }))
    .filter(({ kind }) => kind !== "note")
    .map(({ id, kind }) => ({ id, kind }));
  const told = new Set((await store.from(announcements).select("id").execute()).map(({ id }) => id));
  const fresh = waiting.filter(({ id }) => !told.has(id));
  if (fresh.length > 0) {
    // Chat services read markup in `text`, so the folder's name is cut down to plain characters.
    const text = `Belay: ${counted(waiting.length, "thing")} waiting in ${basename(place.root).replace(/[^\p{L}\p{N} .-]/gu, "")}`;
    const { ok, status } = await fetch(env.BELAY_WEBHOOK_URL, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ text, project: place.id, items: fresh }),
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!ok) throw new BelayError("failed", "webhook-refused", `The webhook answered ${status}.`);
  }
  await store.write(systemActor(), async (tx) => {
    for (const { id } of fresh) await tx.put(announcements, "webhook.announce", { id, at: tx.now });
    for (const id of told)
      if (!waiting.some((item) => item.id === id)) await tx.remove(announcements, "webhook.clear", id);
  });
}
