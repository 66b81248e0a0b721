import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { onEachDatabase, sqlite, tester } from "#testing";
import { deliverNew, otlpExporter, subscribe } from "../src/index.ts";
import { addNotes, allEntries, openLog } from "./logs.ts";

const seqs = (entries) => entries.map(({ seq }) => seq);

onEachDatabase("a subscriber", ({ open, create }) => {
  it("gets committed entries in order, and after a failure gets that batch again", async () => {
    const database = await create();
    const store = await openLog(open, 700, { database });
    const undone = store.write(tester, async (tx) => {
      tx.note("door.open", "never");
      throw new Error("undone");
    });
    await expect(undone).rejects.toThrow("undone");
    const got = [];
    const failing = (entries) => (got.length > 0 ? Promise.reject(new Error("down")) : void got.push(...entries));
    await expect(deliverNew(store, { name: "siem", deliver: failing })).rejects.toThrow("down");

    const restarted = await openLog(open, 0, { database });
    const result = await deliverNew(restarted, { name: "siem", deliver: (entries) => void got.push(...entries) });

    expect(result).toEqual({ sent: 600, cursor: 700 });
    expect(got).toEqual(await allEntries(store));
    expect(await deliverNew(store, { name: "late", after: 698, deliver() {} })).toEqual({ sent: 2, cursor: 700 });
  });

  it("holds up no write while it is stuck, and outlives a failure", async () => {
    const store = await openLog(open, 1);
    const [arrived, released] = [Promise.withResolvers(), Promise.withResolvers()];
    const stop = new AbortController();
    const batches = [];
    const errors = [];
    async function deliver(entries) {
      if (batches.push(seqs(entries)) > 1) return stop.abort();
      arrived.resolve();
      await released.promise;
    }
    const running = subscribe(store, {
      name: "slow",
      deliver,
      signal: stop.signal,
      pollMs: 1,
      onError: (error) => errors.push(error),
    });
    await arrived.promise;
    await addNotes(store, 2);
    released.reject("down");
    await running;

    expect({ batches, errors }).toEqual({ batches: [[1], [1, 2, 3]], errors: ["down"] });
  });
});

it("sends OpenTelemetry log records, and again until the collector takes them", async () => {
  const requests = [];
  const collector = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    response.writeHead(requests.length === 1 ? 503 : 200).end("{}");
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void collector.close());
  await once(collector, "listening");
  const store = await openLog(sqlite.open, 1, { clock: () => 1_800_000_000_123 });
  const endpoint = `http://127.0.0.1:${collector.address().port}/`;
  const subscriber = { name: "otlp", deliver: otlpExporter({ endpoint, headers: { team: "blue" } }) };

  await expect(deliverNew(store, subscriber)).rejects.toThrow("answered 503");
  expect(await deliverNew(store, subscriber)).toEqual({ sent: 1, cursor: 1 });
  expect(requests[1]).toMatchObject({ url: "/v1/logs", headers: { team: "blue", "content-type": "application/json" } });
  expect(requests[1].body.resourceLogs[0].scopeLogs[0].logRecords).toMatchObject([
    {
      timeUnixNano: "1800000000123000000",
      body: { stringValue: "note.add" },
      attributes: expect.arrayContaining([
        { key: "belay.audit.seq", value: { intValue: "1" } },
        { key: "belay.audit.actor", value: { stringValue: "agent:tester" } },
      ]),
    },
  ]);
});
