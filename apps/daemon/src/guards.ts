import type { MiddlewareHandler } from "hono";
import { type Access, authenticate } from "./access.ts";
import { refusal } from "./faults.ts";
import type { Projects } from "./projects.ts";
import { rateLimiter } from "./rate.ts";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const BAD_TOKENS_A_MINUTE = 60;

export type Authenticated = { Variables: { access: Access } };

/** Turns away a page on another site, also one whose name has been pointed at this address. */
export function sameSite(otherNames: readonly string[]): MiddlewareHandler {
  const names = new Set([...LOOPBACK, ...otherNames.map((name) => name.toLowerCase())]);
  return async ({ req }, next) => {
    const host = req.header("host")?.toLowerCase() ?? "";
    const origin = req.header("origin");
    if (!names.has(host.replace(/:\d+$/, "")))
      return refusal(403, "unknown-host", "This daemon does not answer to that name. Add it with --allow-host.");
    if (origin !== undefined && URL.parse(origin)?.host !== host)
      return refusal(403, "foreign-origin", "Pages on other sites may not call this daemon.");
    return next();
  };
}

/** Needs a bearer token, and holds each to a rate. Bad guesses have a rate of their own, and so lock nobody out. */
export function bearer(
  projects: Projects,
  consoleToken: string | undefined,
  callsASecond: number,
): MiddlewareHandler<Authenticated> {
  const withinRate = rateLimiter(callsASecond, 1_000);
  const mayGuess = rateLimiter(BAD_TOKENS_A_MINUTE, 60_000);
  const tooMany = (seconds: number): Response =>
    refusal(429, "too-many-calls", "Too many calls. Wait, and try again.", { "retry-after": String(seconds) });
  return async (context, next) => {
    const token = /^Bearer +(\S+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    const access = token === undefined ? undefined : await authenticate(token, projects, consoleToken);
    if (token === undefined || !access) {
      const message = "Send a valid token as `Authorization: Bearer`. Make one with: belay token create";
      return mayGuess("") ? refusal(401, "unauthorized", message, { "www-authenticate": "Bearer" }) : tooMany(60);
    }
    if (!withinRate(token)) return tooMany(1);
    context.set("access", access);
    return next();
  };
}
