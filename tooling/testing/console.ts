import type { Browser, Page, ViewportSize } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { CHROMIUM, launchChromium } from "./browser.ts";

type Open = (link: string, viewport?: ViewportSize) => Promise<Page>;

/** A page fails its test if it throws, breaks its security policy, or asks anything of another host. */
async function openWatched(browser: Browser, link: string, viewport?: ViewportSize): Promise<Page> {
  const page = await browser.newPage({ viewport });
  const faults: string[] = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).host !== new URL(link).host && faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(link);
  return page;
}

/** A suite that shares one real Chromium. */
export function inChromium(suite: (open: Open) => void): void {
  describe.skipIf(!CHROMIUM)(CHROMIUM ? "in Chromium" : "in Chromium (skipped: chromium is not on PATH)", () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterAll(() => browser.close());
    suite((link, viewport) => openWatched(browser, link, viewport));
  });
}
