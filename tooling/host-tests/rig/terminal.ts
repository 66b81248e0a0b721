import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sandbox } from "./sandbox.ts";

const WAIT_MS = 40_000;
const POLL_MS = 200;
const PASTE_MS = 1_500;

/** A program under a pseudo-terminal, as a person would run it. */
export interface Terminal extends AsyncDisposable {
  /** Returns the screen once it shows `text`, and rejects with the screen if it never does. */
  waitFor(text: string | RegExp): Promise<string>;
  /** Presses a key, named as tmux names it. */
  press(key: string): Promise<void>;
  /** Types a line, and sends it. */
  enter(line: string): Promise<void>;
}

/** Starts `argv` in a tmux server of its own, which ends with the terminal. */
export async function openTerminal(sandbox: Sandbox, argv: string[], cwd = sandbox.project): Promise<Terminal> {
  const socket = join(sandbox.home, `tmux-${randomUUID().slice(0, 8)}`);
  const tmux = (...args: string[]): Promise<string> => sandbox.run(["tmux", "-S", socket, ...args], { cwd });
  await tmux("new-session", "-d", "-x", "200", "-y", "60", ...argv, ";", "set-option", "remain-on-exit", "on");

  return {
    async waitFor(text) {
      const deadline = Date.now() + WAIT_MS;
      for (;;) {
        const screen = await tmux("capture-pane", "-p", "-J");
        if (typeof text === "string" ? screen.includes(text) : text.test(screen)) return screen;
        if (Date.now() > deadline) throw new Error(`The terminal never showed ${text}:\n${screen}`);
        await sleep(POLL_MS);
      }
    },
    async press(key) {
      await tmux("send-keys", key);
    },
    async enter(line) {
      await tmux("send-keys", "-l", line);
      // An Enter that comes hard on the text is taken for part of a paste.
      await sleep(PASTE_MS);
      await tmux("send-keys", "Enter");
    },
    async [Symbol.asyncDispose]() {
      await tmux("kill-server");
    },
  };
}
