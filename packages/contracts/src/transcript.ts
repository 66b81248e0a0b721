import type { ToolCall, ToolResult } from "./lifecycle.ts";

/** What happened at one point of a session. Calls have the names and arguments that the host's hooks give them. */
export type TranscriptStep =
  /** `typed` is true only when the host shows that a person typed it. Prompts that a host makes up are left out. */
  | { type: "prompt"; text: string; typed: boolean }
  /** What the model said. */
  | { type: "text"; text: string }
  | { type: "call"; call: ToolCall }
  /** Follows its call, unless the session was cut short. */
  | { type: "result"; call: ToolCall; result: ToolResult };

export type TranscriptEvent = TranscriptStep & {
  session: string;
  /** Milliseconds since the epoch, if the transcript says. */
  at: number | undefined;
  cwd: string | undefined;
  branch: string | undefined;
  subagent: boolean;
};

/** Takes the parsed lines of one transcript, in order. A line that it does not know has no events. */
export type TranscriptReader = (line: unknown) => TranscriptEvent[];
