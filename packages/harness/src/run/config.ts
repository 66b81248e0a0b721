import { z } from "zod";

const words = z.array(z.string().min(1));

const pattern = z.string().refine((source) => {
  try {
    return new RegExp(source);
  } catch {
    return false;
  }
}, "must be a regular expression");

/** A server's name is part of its tools' names, so none may pass for Belay's own. */
const serverName = z
  .string()
  .regex(/^(?!belay$)[A-Za-z\d-]{1,30}$/, 'must be letters, digits and dashes, and not "belay"');

export const capsSchema = z.strictObject({
  steps: z.int().positive().optional(),
  minutes: z.number().positive().max(10_080).optional(),
  tokens: z.int().positive().optional(),
});

/** `agent` in config: how `belay run` works. */
export const agentSchema = z.strictObject({
  /** Lets the sandboxed shell and the edit tool act with nobody attending. */
  trustSandbox: z.boolean().optional(),
  caps: capsSchema.optional(),
  /** The hosts that the shell may reach. */
  hosts: words.optional(),
  /** Paths that it may read although they are in the user's home. */
  readable: words.optional(),
  /** The variables that it gets beyond the usual few. */
  variables: words.optional(),
  routes: z.array(z.strictObject({ match: pattern, run: z.string().min(1) })).optional(),
  mcpServers: z
    .record(
      serverName,
      z.union([
        z.strictObject({
          command: z.string().min(1),
          args: z.array(z.string()).optional(),
          variables: words.optional(),
        }),
        z.strictObject({ url: z.url({ protocol: /^https?$/ }), tokenVariable: z.string().min(1).optional() }),
      ]),
    )
    .optional(),
});

export type AgentConfig = z.output<typeof agentSchema>;
