import { once } from "node:events";
import { Agent, request } from "node:http";

const CLIENTS = 32;

export interface Call {
  name: string;
  input: object;
}

/** Keeps 32 clients busy for a time, each with the next call. Returns the calls a second, and how many failed. */
export async function load(
  url: string,
  token: string,
  seconds: number,
  next: () => Call,
): Promise<{ rate: number; errors: number }> {
  const agent = new Agent({ keepAlive: true });
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const startedAt = performance.now();
  const counts = { calls: 0, errors: 0 };
  const client = async (): Promise<void> => {
    while (performance.now() - startedAt < seconds * 1_000) {
      const { name, input } = next();
      const [response] = await once(
        request(`${url}/api/${name}`, { method: "POST", agent, headers }).end(JSON.stringify(input)),
        "response",
      );
      await once(response.resume(), "end");
      counts[response.statusCode === 200 ? "calls" : "errors"] += 1;
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  agent.destroy();
  return { rate: counts.calls / ((performance.now() - startedAt) / 1_000), errors: counts.errors };
}
