import { basename } from "node:path";
import { BelayError } from "@belay/contracts";
import { invoke, type Operation, operations, type Project } from "@belay/harness";
import { createMcpServer } from "@belay/mcp";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { actorOf, mayCall, viewedBy } from "./access.ts";
import { consolePage } from "./console.ts";
import { faultResponse, refusal } from "./faults.ts";
import { type Authenticated, bearer, sameSite } from "./guards.ts";
import { openApi } from "./openapi.ts";
import type { Projects } from "./projects.ts";

const MAX_BODY_BYTES = 1_000_000;

export interface AppOptions {
  version: string;
  /** Names beside loopback's under which the daemon may be reached. */
  allowedHosts?: readonly string[] | undefined;
  /** For each token. */
  callsASecond?: number | undefined;
  /** Stands for the operator in every project on this machine, for as long as the daemon runs. */
  consoleToken?: string | undefined;
}

async function readBody({ req }: Context): Promise<unknown> {
  const text = await req.text();
  try {
    return text === "" ? {} : JSON.parse(text);
  } catch (cause) {
    throw new BelayError("input", "invalid-json", `The body is not JSON: ${(cause as Error).message}`);
  }
}

/** The routes. Each operation's own rules decide what it does; nothing here knows any of them. */
export function createApp(
  projects: Projects,
  { version, allowedHosts = [], callsASecond = 10_000, consoleToken }: AppOptions,
): Hono<Authenticated> {
  const served = Object.values<Operation>(operations).filter(({ local }) => !local);
  const byName = new Map(served.map((operation) => [operation.name, operation]));

  async function projectOf(context: Context<Authenticated>): Promise<Project> {
    const access = context.get("access");
    const wanted = context.req.query("project");
    const place = access.places.find(({ id }) => wanted === undefined || id === wanted);
    if (!place) throw new BelayError("refused", "other-project", "This token is not for that project.");
    return viewedBy(access, await projects.load(place));
  }

  const app = new Hono<Authenticated>();
  const tooLarge = (): Response => refusal(413, "too-large", `A request may have ${MAX_BODY_BYTES} bytes at most.`);
  const guards = [
    bearer(projects, consoleToken, callsASecond),
    bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }),
  ];
  app.use(sameSite(allowedHosts));
  app.use("/api/*", ...guards);
  app.use("/mcp", ...guards);

  app.get("/api/openapi.json", (context) => context.json(openApi(version, served)));

  app.get("/api/projects", (context) => {
    const { places, person, role } = context.get("access");
    return context.json({ person, role, projects: places.map(({ id, root }) => ({ id, name: basename(root) })) });
  });

  app.post("/api/:name", async (context) => {
    const operation = byName.get(context.req.param("name"));
    const access = context.get("access");
    if (!operation) return context.notFound();
    if (!mayCall(access, operation))
      return refusal(403, "auditors-only-read", "An auditor's token reads the log, and changes nothing.");
    return context.json(await invoke(operation, await projectOf(context), actorOf(access), await readBody(context)));
  });

  app.all("/mcp", async (context) => {
    if (context.get("access").role === "auditor")
      return refusal(403, "auditors-only-read", "An auditor's token has no tools.");
    const project = await projectOf(context);
    return createMcpHandler(() => createMcpServer(version, async () => project, { remote: true })).fetch(
      context.req.raw,
    );
  });

  app.route("/", consolePage());

  app.notFound(() =>
    refusal(404, "no-such-route", "There is nothing here. The operations are listed at /api/openapi.json."),
  );
  app.onError(faultResponse);
  return app;
}
