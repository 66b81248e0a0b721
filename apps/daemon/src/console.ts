import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";

/** The build puts the page beside this module. */
const FOLDER = fileURLToPath(new URL("console", import.meta.url));

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The page may load and call only this daemon, cannot turn a string into markup or code, and cannot be framed. */
const confined = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
    requireTrustedTypesFor: ["'script'"],
  },
  // That is for whoever ends TLS to decide.
  strictTransportSecurity: false,
});

/** The console's files. They hold nothing of any project, so they need no token. A daemon run from source has none. */
export function consolePage(): Hono {
  const page = new Hono();
  if (!existsSync(FOLDER)) return page;
  // The page names the assets of its own build, so a kept copy would break at an upgrade.
  page.get("/", (context, next) => {
    context.header("cache-control", "no-store");
    return next();
  });
  return page.on("GET", ["/", "/assets/*"], confined, serveStatic({ root: FOLDER }));
}
