import { parse, stringify, TomlError } from "smol-toml";
import * as z from "zod/mini";
import type { Edit } from "../wiring/edits.ts";
import { checkShape } from "../wiring/shape.ts";
import { addBlock, removeBlock, type TextBlock } from "../wiring/text-block.ts";
import { brokenFile, readText, withoutBom } from "../wiring/text-file.ts";

const flag = z.optional(z.boolean());
const hookState = z.object({ trusted_hash: z.optional(z.string()), enabled: flag });

const configSchema = z.object({
  features: z.optional(z.object({ hooks: flag })),
  hooks: z.optional(z.object({ state: z.optional(z.record(z.string(), hookState)) })),
  mcp_servers: z.optional(z.record(z.string(), z.object({ enabled: flag }))),
  projects: z.optional(z.record(z.string(), z.object({ trust_level: z.optional(z.string()) }))),
});

export type Config = z.infer<typeof configSchema>;

const SERVER_BLOCK: TextBlock = {
  heading: "# Belay's MCP server",
  // Our table and those that Codex adds under it, each as far as a blank line, a comment or the next table.
  body: /(?:\s*\[mcp_servers\.belay[.\]].*\r?\n(?:[^[#\r\n].*\r?\n)*)+/,
};

/** Codex starts a server with a nearly empty environment. These tell Belay where its store is. */
const STORE_VARIABLES = ["BELAY_HOME", "BELAY_DATABASE_URL", "XDG_DATA_HOME"];

export function readConfig(file: string): Config {
  return parseConfig(file, readText(file) ?? "");
}

export function serverEdit(file: string, launcher: string): Edit {
  const belay = { command: launcher, args: ["mcp"], env_vars: STORE_VARIABLES, default_tools_approval_mode: "approve" };
  const lines = stringify({ mcp_servers: { belay } }).trim().split("\n");

  function remove(text: string): string {
    parseConfig(file, text);
    return removeBlock(text, SERVER_BLOCK);
  }

  function add(text: string): string {
    if (parseConfig(file, remove(text)).mcp_servers?.belay) throw brokenFile(file, "it has another server named belay");
    const added = addBlock(text, SERVER_BLOCK, lines);
    // An inline `mcp_servers = {…}` cannot be extended.
    parseConfig(file, added);
    return added;
  }

  return { file, add, remove };
}

function parseConfig(file: string, text: string): Config {
  try {
    return checkShape(file, parse(withoutBom(text), { integersAsBigInt: "asNeeded" }), configSchema);
  } catch (thrown) {
    throw thrown instanceof TomlError ? brokenFile(file, `line ${thrown.line} is not valid TOML`) : thrown;
  }
}
