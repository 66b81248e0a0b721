import { type Database, recordTable, required, type Schema } from "@belay/store";
import { plans, seats } from "../plans/plan.ts";
import { announcements } from "../schedule/announcement.ts";
import { tokens } from "../team/tokens.ts";
import { readings } from "./instruments.ts";
import { notes } from "./notes.ts";
import { premises } from "./premise.ts";
import { sessions } from "./sessions.ts";

async function createDesk(db: Database): Promise<void> {
  await recordTable(db, "sessions")
    .addColumn("host", "text", required)
    .addColumn("person", "text", required)
    .addColumn("root", "text", required)
    .addColumn("transcript", "text")
    .addColumn("startedAt", "bigint", required)
    .addColumn("seenAt", "bigint", required)
    .addColumn("stoppedAt", "bigint")
    .addColumn("claim", "text")
    .addColumn("stopStatus", "text")
    .addColumn("endedAt", "bigint")
    .execute();
  await db.schema.createIndex("sessions_seen").on("sessions").columns(["scope", "seenAt"]).execute();
  await recordTable(db, "desk_notes")
    .addColumn("kind", "text", required)
    .addColumn("text", "text", required)
    .addColumn("evidence", "text")
    .addColumn("author", "text", required)
    .addColumn("count", "integer", required)
    .addColumn("at", "bigint", required)
    .execute();
  await recordTable(db, "premises")
    .addColumn("text", "text", required)
    .addColumn("command", "text", required)
    .addColumn("expected", "text", required)
    .addColumn("found", "text")
    .addColumn("at", "bigint", required)
    .execute();
  await recordTable(db, "readings")
    .addColumn("state", "text", required)
    .addColumn("line", "text", required)
    .addColumn("at", "bigint", required)
    .execute();
}

async function createPlans(db: Database): Promise<void> {
  await recordTable(db, "plans")
    .addColumn("deliverable", "text", required)
    .addColumn("outOfScope", "text", required)
    .addColumn("done", "text", required)
    .addColumn("residue", "text", required)
    .addColumn("holder", "text", required)
    .addColumn("model", "text")
    .addColumn("state", "text", required)
    .addColumn("approvedBy", "text")
    .addColumn("cron", "text")
    .addColumn("scheduledAt", "bigint")
    .addColumn("at", "bigint", required)
    .execute();
  await recordTable(db, "seats")
    .addColumn("plan", "text", required)
    .addColumn("state", "text", required)
    .addColumn("branch", "text", required)
    .addColumn("worktree", "text", required)
    .addColumn("machine", "text", required)
    .addColumn("pid", "integer", required)
    .addColumn("detail", "text")
    .addColumn("startedAt", "bigint", required)
    .addColumn("endedAt", "bigint")
    .execute();
}

async function createService(db: Database): Promise<void> {
  await recordTable(db, "tokens")
    .addColumn("hash", "text", required)
    .addColumn("person", "text", required)
    .addColumn("role", "text", required)
    .addColumn("clearance", "text", required)
    .addColumn("createdAt", "bigint", required)
    .addColumn("revokedAt", "bigint")
    .execute();
  await recordTable(db, "announcements").addColumn("at", "bigint", required).execute();
}

export const deskSchema: Schema = {
  name: "desk",
  migrations: [createDesk, createPlans, createService],
  kinds: [sessions, notes, premises, readings, plans, seats, tokens, announcements],
};
