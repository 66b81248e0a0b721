import { cacheCompiledCode } from "./compile-cache.ts";

const STDIN_WAIT_MS = 5_000;
const MAX_PAYLOAD_BYTES = 64_000_000;

/** Standard input, or as much as has come when time or room runs out. The host treats a part as a cut-off payload. */
async function readPayload(): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  await new Promise<unknown>((done) => {
    setTimeout(done, STDIN_WAIT_MS).unref();
    process.stdin
      .on("end", done)
      .on("error", done)
      .on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        bytes += chunk.length;
        if (bytes > MAX_PAYLOAD_BYTES) done(undefined);
      });
  });
  return Buffer.concat(chunks).toString();
}

/** The event chooses the cache, so the payload is read before the rest of the hook is loaded. */
export async function startHook(host: string): Promise<never> {
  const payload = await readPayload();
  cacheCompiledCode(/"hook_event_name"\s*:\s*"(\w{1,30})"/.exec(payload)?.[1] ?? "unknown");
  return (await import("./hook.ts")).runHook(host, payload);
}
