import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Browser } from "playwright-core";
import { launchChromium } from "../testing/browser.ts";
import { realSentences } from "./recall/corpus.ts";
import { BELAY, projectWith } from "./recall/project.ts";
import { type Result, race, sized } from "./runner/index.ts";

const TOKEN = "made-up-operator-token";
const PUSH = "git push origin main";

/** A daemon on a project with this many episodes and one stalled call. */
async function daemonWith(episodes: number): Promise<{ url: string } & Disposable> {
  const { cwd, env, store } = await projectWith(realSentences().notes(episodes));
  await store.close();
  const call = { session_id: "bench", cwd, hook_event_name: "PreToolUse", tool_name: "Bash", tool_use_id: "push" };
  execFileSync(process.execPath, [BELAY, "hook", "claude-code"], {
    cwd,
    env: { ...env, CLAUDE_CODE_SESSION_ATTENDED: "1" },
    input: JSON.stringify({ ...call, permission_mode: "default", tool_input: { command: PUSH } }),
  });
  const child = spawn(process.execPath, [BELAY, "serve", "--port", "0"], { cwd, env });
  const [line] = await once(createInterface(child.stdout), "line");
  return { url: JSON.parse(line).url, [Symbol.dispose]: () => void child.kill("SIGKILL") };
}

/** Loads the page from nothing, until the stalled call is in it. */
async function opener(browser: Browser, url: string): Promise<(round: number) => Promise<void>> {
  const page = await browser.newPage();
  return async (round) => {
    await page.goto(`${url}/?round=${round}#token=${TOKEN}`, { waitUntil: "commit" });
    await page.waitForFunction((text) => Reflect.get(globalThis, "document").body?.textContent.includes(text), PUSH);
  };
}

/** The browser's share is the same at any size, and could hide a query that grows. */
async function readInbox(url: string): Promise<void> {
  const response = await fetch(`${url}/api/inbox`, { method: "POST", headers: { authorization: `Bearer ${TOKEN}` } });
  if (!(await response.text()).includes(PUSH)) throw new Error("The inbox does not hold the stalled call.");
}

export default async function* (): AsyncGenerator<Result> {
  const episodes = sized(100_000);
  using small = await daemonWith(100);
  using large = await daemonWith(episodes);
  await using browser = await launchChromium();
  const races = {
    "The console's first view": { few: await opener(browser, small.url), many: await opener(browser, large.url) },
    "Its inbox request alone": { few: () => readInbox(small.url), many: () => readInbox(large.url) },
  };
  for (const [what, contenders] of Object.entries(races)) {
    const { few, many } = await race(contenders);
    yield {
      measure: `${what}, at ${episodes.toLocaleString("en")} episodes`,
      ours: many,
      peer: { name: "at 100", value: few },
      target: ["ratio", "<=", 2],
    };
  }
}
