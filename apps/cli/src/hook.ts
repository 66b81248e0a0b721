import { createLifecycle } from "@belay/harness";
import { hosts } from "@belay/hosts";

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
  process.stdin.destroy();
  return Buffer.concat(chunks).toString();
}

/** `belay hook HOST`. It runs on every prompt and tool call, so it loads no more than it must. */
export async function runHook(hostName: string): Promise<never> {
  const host = hosts.find(({ name }) => name === hostName);
  if (!host) {
    console.error(`"${hostName}" is not a host. Choose from ${hosts.map(({ name }) => name).join(", ")}.`);
    process.exit(2);
  }
  const { env } = process;
  const startedIn = (host.name === "claude-code" && env.CLAUDE_PROJECT_DIR) || process.cwd();
  const lifecycle = createLifecycle({ env, hosts, startedIn, oneEvent: true });
  const { stdout, stderr, exitCode } = await host.answer(await readPayload(), env, lifecycle);
  for (const [stream, text] of [
    ["stdout", stdout],
    ["stderr", stderr],
  ] as const) {
    if (text) await new Promise((written) => process[stream].write(text, written));
  }
  // Work that ran past its deadline must not keep the host waiting.
  process.exit(exitCode);
}
