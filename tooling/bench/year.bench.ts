import { statSync } from "node:fs";
import { join } from "node:path";
import { auditJournal, logSize } from "@belay/audit";
import { addReceipt, agentOf, gateCall, noteResult, receipts, trimReceipts } from "@belay/gate";
import { recordEpisode } from "@belay/memory";
import { openStore, type Store } from "@belay/store";
import { projectSchemas } from "../../packages/harness/src/project/schemas.ts";
import { applyRetention } from "../../packages/harness/src/retention.ts";
import { realSentences } from "./recall/corpus.ts";
import { type Result, scratch, sized } from "./runner/index.ts";

const DAY_MS = 24 * 3_600_000;
const PROMPTS_A_DAY = 20;
const CALLS_A_PROMPT = 5;

/** Twenty prompts, a hundred calls with about 2 kB of output each, and ten episodes. */
async function workOneDay(store: Store, day: number, sentence: () => string): Promise<void> {
  const session = { id: `day-${day}`, host: "bench", cwd: "/project", attended: true };
  for (let prompt = 0; prompt < PROMPTS_A_DAY; prompt++) {
    await store.write(agentOf(session), (tx) => addReceipt(tx, session, { kind: "person", text: sentence() }));
    for (let n = 0; n < CALLS_A_PROMPT; n++) {
      const call = { id: `${day}-${prompt}-${n}`, tool: "Read", input: { file_path: `src/${prompt}/${n}.ts` } };
      await gateCall(store, session, call, { policy: {} });
      await noteResult(store, session, call, { output: sentence().padEnd(2_000, ` ${sentence()}`), failed: false });
    }
    if (prompt % 2 === 0) await recordEpisode(store, agentOf(session), { content: sentence() });
  }
}

/** The store's size as a year of daily use goes by. */
export default async function* (): AsyncGenerator<Result> {
  const days = sized(365);
  const sentences = realSentences().notes(Number.POSITIVE_INFINITY)[Symbol.iterator]();
  const [folder, time] = [scratch(), { now: Date.UTC(2027, 0, 1) }];
  const database = join(folder, "belay.db");
  const store = await openStore({ database, schemas: projectSchemas, journal: auditJournal, clock: () => time.now });
  const place = { id: store.scope, root: folder, gitDir: undefined, home: folder, folder };
  for (let day = 1; day <= days; day++, time.now += DAY_MS) {
    await workOneDay(store, day, () => sentences.next().value.content);
    await trimReceipts(store);
    await applyRetention({ store, place }, Number.POSITIVE_INFINITY);
    if (day !== 31 && day !== days) continue;
    yield { measure: `Store after ${day} days`, ours: statSync(database).size / 1e6, unit: "MB" };
    yield { measure: "  receipts", ours: await store.count(receipts) };
    yield { measure: "  audit entries", ours: await logSize(store) };
  }
  await store.close();
}
