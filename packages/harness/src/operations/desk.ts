import { BelayError } from "@belay/contracts";
import { commandLineOf, receipts } from "@belay/gate";
import { asData, byteLength, clip } from "@belay/text";
import { z } from "zod";
import { resolveBasis } from "../basis.ts";
import { sweep } from "../desk/evening.ts";
import { instrumentStatuses, takeReadings } from "../desk/instruments.ts";
import { checkClaims } from "../desk/morning.ts";
import { addNote, MAX_NOTE_BYTES } from "../desk/notes.ts";
import { SESSION_STATES, sessionStatuses } from "../desk/session-state.ts";
import { mayReadReceipts } from "../desk/sessions.ts";
import { readInbox } from "../inbox.ts";
import { jobStatuses } from "../schedule/jobs.ts";
import { inbox } from "./inbox.ts";
import { defineOperation } from "./operation.ts";

const HOUR_MS = 3_600_000;
const TIMELINE_TEXT_BYTES = 2_000;

const period = (hours: number): z.ZodObject<{ hours: z.ZodDefault<z.ZodNumber> }> =>
  z.strictObject({
    hours: z
      .number()
      .positive()
      .max(24 * 366)
      .default(hours),
  });
const instruments = z.array(
  z.object({
    name: z.string(),
    kind: z.string(),
    state: z.string(),
    line: z.string(),
    lookedAt: z.number().nullable(),
  }),
);
const work = z.array(z.object({ commit: z.string().optional(), summary: z.string(), files: z.array(z.string()) }));
const said = z.object({ id: z.string(), count: z.int() });

export const desk = defineOperation({
  name: "desk",
  description: "Show what waits for a person, and how each session is doing.",
  caller: "agent",
  input: period(24),
  output: z.object({
    waiting: inbox.output.shape.items,
    sessions: z.array(
      z.object({
        id: z.string(),
        host: z.string(),
        person: z.string(),
        state: z.enum(SESSION_STATES),
        activeAt: z.number(),
      }),
    ),
    instruments,
    jobs: z.array(z.object({ name: z.string(), ranAt: z.number().nullable(), fault: z.string().nullable() })),
  }),
  run: async (project, caller, { hours }) => ({
    waiting: await readInbox(project, caller),
    sessions: await sessionStatuses(project, project.store.now() - hours * HOUR_MS),
    instruments: await instrumentStatuses(project),
    jobs: jobStatuses(project.place),
  }),
});

export const deskMorning = defineOperation({
  name: "desk_morning",
  description: "Check what the night's sessions claimed against the disk.",
  caller: "agent",
  local: true,
  input: period(18),
  output: z.object({
    sessions: z.array(
      z.object({
        id: z.string(),
        host: z.string(),
        stopStatus: z.string().nullable(),
        claims: z.array(z.object({ claim: z.string(), holds: z.boolean().nullable(), found: z.string() })),
      }),
    ),
  }),
  run: async (project, _, { hours }) => ({
    sessions: await checkClaims(project, project.store.now() - hours * HOUR_MS),
  }),
});

export const deskEvening = defineOperation({
  name: "desk_evening",
  description: "Sweep what really changed from git, and name the work that nobody captured.",
  caller: "agent",
  local: true,
  input: period(18),
  output: z.object({ work, uncaptured: work, unwrapped: z.int() }),
  run: (project, _, { hours }) => sweep(project, project.store.now() - hours * HOUR_MS),
});

export const deskLook = defineOperation({
  name: "desk_look",
  description: "Have every instrument look now.",
  caller: "operator",
  local: true,
  input: z.strictObject({}),
  output: z.object({ instruments }),
  async run(project) {
    await takeReadings(project);
    return { instruments: await instrumentStatuses(project) };
  },
});

export const note = defineOperation({
  name: "note",
  description: "Leave a note that the next session sees at its start.",
  caller: "operator",
  input: z.strictObject({
    text: z
      .string()
      .trim()
      .min(1)
      .refine((text) => byteLength(asData(text)) <= MAX_NOTE_BYTES, `must be ${MAX_NOTE_BYTES} bytes at most`),
  }),
  output: said,
  async run({ store }, caller, { text }) {
    const { id, count } = await addNote(store, caller, { kind: "note", text, evidence: null });
    return { id, count };
  },
});

export const raiseFinding = defineOperation({
  name: "raise_finding",
  description: "Tell the person of a problem that is bigger than your task, and go on with your task.",
  caller: "agent",
  tool: true,
  input: z.strictObject({
    content: z.string().trim().min(1).max(1_000),
    quote: z.string().min(1).max(1_000).describe("Exact words from a tool's output, or `file`, that show it"),
    file: z.string().max(1_000).optional(),
  }),
  output: said,
  async run(project, caller, finding) {
    if ((await resolveBasis(project, caller, finding)).basis === "claimed") {
      throw new BelayError(
        "refused",
        "no-evidence",
        "A finding needs a quote that you did not write, and that shares its terms.",
      );
    }
    const { id, count } = await addNote(project.store, caller, {
      kind: "finding",
      text: finding.content,
      evidence: finding.quote,
    });
    return { id, count };
  },
});

export const deskSession = defineOperation({
  name: "desk_session",
  description: "Show a session's prompts, calls, verdicts and results, latest last.",
  caller: "agent",
  input: z.strictObject({ id: z.string().min(1).max(1_000), limit: z.int().min(1).max(2_000).default(300) }),
  output: z.object({
    receipts: z.array(
      z.object({
        id: z.string(),
        at: z.number(),
        kind: z.string(),
        tool: z.string().nullable(),
        outcome: z.string().nullable(),
        rule: z.string().nullable(),
        text: z.string(),
      }),
    ),
  }),
  async run(project, caller, { id: session, limit }) {
    if (!(await mayReadReceipts(project, caller, session))) {
      throw new BelayError(
        "refused",
        "not-your-session",
        "A session's receipts are served only to its person and to auditors.",
      );
    }
    const latest = await project.store
      .from(receipts)
      .selectAll()
      .where("session", "=", session)
      .orderBy("seq", "desc")
      .limit(limit)
      .execute();
    return {
      receipts: latest.reverse().map(({ id, at, kind, tool, outcome, rule, text, input }) => {
        const command = tool && input ? commandLineOf({ tool, input: JSON.parse(input) }) : undefined;
        return { id, at, kind, tool, outcome, rule, text: clip(text ?? command ?? input ?? "", TIMELINE_TEXT_BYTES) };
      }),
    };
  },
});
