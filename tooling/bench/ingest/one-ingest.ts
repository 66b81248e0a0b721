// Ingests one file into a store with an audit log, in a process of its own so that its peak memory can be read.
import { setFlagsFromString } from "node:v8";
import { auditJournal } from "@belay/audit";
import { ingestPath, openGraph } from "@belay/ingest";

// As `belay ingest` does.
setFlagsFromString("--heap-growing-percent=50");

const [database = "", file = ""] = process.argv.slice(2);
const start = performance.now();
const store = await openGraph({ database, journal: auditJournal });
const { outcomes } = await ingestPath(store, { kind: "operator", name: "bench" }, file);
await store.close();
if (outcomes.some(({ status }) => status === "rejected")) throw new Error(JSON.stringify(outcomes));
const seconds = (performance.now() - start) / 1_000;
console.log(JSON.stringify({ seconds, megabytes: process.resourceUsage().maxRSS / 1_024 }));
