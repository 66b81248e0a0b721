import { expect, vi } from "vitest";
import { LAST_WORDS, type Step } from "../../model-server/index.ts";
import type { Driver } from "../rig/driver.ts";
import type { WiredProject } from "../rig/project.ts";
import { openTerminal, type Terminal } from "../rig/terminal.ts";
import { type Answer, tapHooks } from "../rig/wiretap.ts";
import { COMPACT, DELEGATE, type Move, SIDE_TASK, subagentMoves, type Turn } from "./story.ts";

const PATIENCE = { timeout: 120_000, interval: 500 };

/** A person at one host's terminal, and the model that answers them. */
export class Workplace {
  readonly answers: () => Answer[];
  readonly #driver: Driver;
  readonly #project: WiredProject;
  readonly #sideMoves: Move[];
  #moves: Move[] = [];

  constructor(driver: Driver, project: WiredProject) {
    this.#driver = driver;
    this.#project = project;
    this.#sideMoves = subagentMoves(driver);
    this.answers = tapHooks(project.sandbox);
    project.sandbox.model.answer((body) => {
      const offersTools = Array.isArray(body.tools) && body.tools.length > 0;
      return (offersTools && this.#next(JSON.stringify(body))) || { say: LAST_WORDS };
    });
  }

  #next(request: string): Step | undefined {
    const isSubagent = request.includes(SIDE_TASK) && !request.includes(DELEGATE);
    const move = (isSubagent ? this.#sideMoves : this.#moves).shift();
    return typeof move === "function" ? move(request) : move;
  }

  async workDay(turns: Turn[]): Promise<void> {
    let terminal: Terminal | undefined;
    await using day = new AsyncDisposableStack();
    for (const turn of turns) {
      const from = this.answers().length;
      this.#moves = [...turn.moves];
      if (terminal) await terminal.enter(turn.prompt);
      else terminal = day.use(await openTerminal(this.#project.sandbox, this.#driver.interactive(turn.prompt)));
      await this.#seeThrough(turn, terminal, from);
    }
  }

  /** Says yes when asked, and returns once the turn is over. */
  async #seeThrough(turn: Turn, terminal: Terminal, from: number): Promise<void> {
    if (turn === COMPACT) return void (await terminal.waitFor(/compacted/i));
    await vi.waitFor(async () => {
      const screen = await terminal.waitFor("");
      if (screen.includes("Do you want to proceed?")) await terminal.press("Enter");
      // Codex ends a session a while after its terminal has closed.
      const last = this.answers()
        .slice(from)
        .findLast(({ event, bySubagent }) => !bySubagent && event !== "SessionEnd");
      expect(this.#moves, screen).toEqual([]);
      expect(last?.event, screen).toBe("Stop");
      expect(screen).not.toContain("esc to interrupt");
    }, PATIENCE);
  }
}
