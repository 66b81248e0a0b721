import { type Session, type StopReply, type StopRequest, toFault } from "@belay/contracts";
import type { Project } from "../project/project.ts";
import { bank } from "./records.ts";

/** Lets the counterweight weigh in on a stop. With an empty bank that costs one read, and a fault changes no verdict. */
export async function withCounterweight(
  project: Project,
  session: Session,
  { waiting, message }: StopRequest,
  reply: StopReply,
): Promise<StopReply> {
  if (waiting || session.subagent) return reply;
  try {
    if (!(await project.store.from(bank).select("id").limit(1).executeTakeFirst())) return reply;
    return await (await import("./weigh.ts")).weighStop(project, session, message, reply);
  } catch (thrown) {
    const notice = [reply.notice, `the counterweight did not run. ${toFault(thrown).message}`];
    return { ...reply, notice: notice.filter(Boolean).join("\n") };
  }
}
