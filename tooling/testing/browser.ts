import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** Where Chromium is on PATH, if it is installed. */
export const CHROMIUM: string | undefined = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** Headless, with a new profile and no traffic of its own. */
export function launchChromium(): Promise<Browser> {
  if (!CHROMIUM) throw new Error("chromium is not on PATH.");
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"], timeout: 120_000 });
}
