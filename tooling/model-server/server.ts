import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { anthropicMessages } from "./anthropic-messages.ts";
import { deliver } from "./deliver.ts";
import { googleContent } from "./google-content.ts";
import { openaiChat } from "./openai-chat.ts";
import { openaiResponses } from "./openai-responses.ts";
import type { RequestBody, Step, WireFormat } from "./script.ts";

const FORMATS: WireFormat[] = [anthropicMessages, openaiResponses, openaiChat, googleContent];

/** What the model says when its script has run out, and to requests that are no part of a turn. */
export const LAST_WORDS = "All done.";

export interface ModelServer extends AsyncDisposable {
  /** The origin, on loopback. */
  readonly url: string;
  /**
   * Replaces the script. Only requests that offer tools use up a step, because hosts also ask for titles and summaries.
   * The list that it returns fills with the requests that the new script answers.
   */
  play(steps: Step[]): RequestBody[];
  /** Like `play`, for every request: a list is used up in order, and a function chooses each step. */
  answer(script: Step[] | ((request: RequestBody) => Step)): RequestBody[];
}

/** Starts a model that answers each request with the next step of its script. */
export async function startModelServer(): Promise<ModelServer> {
  let nextStep: (body: RequestBody) => Step | undefined = () => undefined;
  let serial = 0;

  function load(script: Parameters<ModelServer["answer"]>[0], takes: (body: RequestBody) => boolean): RequestBody[] {
    const requests: RequestBody[] = [];
    nextStep = (body) => {
      if (!takes(body)) return undefined;
      requests.push(body);
      return Array.isArray(script) ? script[requests.length - 1] : script(body);
    };
    return requests;
  }

  async function reply(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = "", query] = (request.url ?? "").split("?");
    const format = FORMATS.find((each) => each.path.test(path));
    if (!format) return void response.writeHead(404).end();
    const body = { ...format.path.exec(path)?.groups, ...((await json(request)) as RequestBody) };
    const streaming = body.stream === true || query === "alt=sse";
    const order = { format, model: String(body.model), streaming, serial: ++serial };
    deliver(nextStep(body) ?? { say: LAST_WORDS }, order, response);
  }

  const server = createServer((request, response) => {
    reply(request, response).catch((error: unknown) => response.writeHead(400).end(String(error)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    play: (steps) => load(steps, ({ tools }) => Array.isArray(tools) && tools.length > 0),
    answer: (script) => load(script, () => true),
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}
