import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { anthropicMessages } from "./anthropic-messages.ts";
import { openaiResponses } from "./openai-responses.ts";
import type { RequestBody, Step, WireFormat } from "./script.ts";

const FORMATS: WireFormat[] = [anthropicMessages, openaiResponses];

/** What the model says when its script has run out, and to requests that are no part of a turn. */
export const LAST_WORDS = "All done.";

export interface ModelServer extends AsyncDisposable {
  /** The origin, on loopback. */
  readonly url: string;
  /** Replaces the script. The list that it returns fills with the requests that the new script answers. */
  play(steps: Step[]): RequestBody[];
}

/** Starts a model that answers each request with the next step of its script. */
export async function startModelServer(): Promise<ModelServer> {
  let script: Step[] = [];
  let requests: RequestBody[] = [];
  let serial = 0;

  function nextStep(body: RequestBody): Step | undefined {
    // Hosts also ask for titles and summaries. Those requests offer no tools, and must not use up a step.
    if (!Array.isArray(body.tools) || body.tools.length === 0) return undefined;
    requests.push(body);
    return script.shift();
  }

  async function reply(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const format = FORMATS.find(({ path }) => path === request.url?.split("?")[0]);
    if (!format) return void response.writeHead(404).end();
    const body = (await json(request)) as RequestBody;
    const events = format.encode(nextStep(body) ?? { say: LAST_WORDS }, body, ++serial);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  }

  const server = createServer((request, response) => {
    reply(request, response).catch((error: unknown) => response.writeHead(400).end(String(error)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    play(steps) {
      script = [...steps];
      requests = [];
      return requests;
    },
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}
