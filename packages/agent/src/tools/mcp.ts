import { BelayError, type Command, toFault } from "@belay/contracts";
import {
  Client,
  ReadBuffer,
  StreamableHTTPClientTransport,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/client";
import { spawnTethered } from "../sandbox/process.ts";
import type { Tool } from "../types.ts";

const CONNECT_MS = 20_000;
const CALL_MS = 600_000;
/** The names that every provider accepts. */
const TOOL_NAME_LENGTH = 64;

export type McpServer = Omit<Command, "timeoutMs"> | { url: string; headers?: Record<string, string> };

/** The SDK's own stdio transport would leave a server running when this process is killed. */
function tetheredTransport(command: Omit<Command, "timeoutMs">): Transport {
  const { child, kill } = spawnTethered(command);
  const buffer = new ReadBuffer();
  const transport: Transport = {
    async start() {
      child.stderr.resume();
      child.on("close", () => transport.onclose?.()).on("error", (error) => transport.onerror?.(error));
      child.stdout.on("data", (chunk) => {
        try {
          buffer.append(chunk);
          for (let message = buffer.readMessage(); message; message = buffer.readMessage())
            transport.onmessage?.(message);
        } catch (thrown) {
          transport.onerror?.(toFault(thrown));
        }
      });
    },
    send: async (message) => void child.stdin.write(serializeMessage(message)),
    close: async () => kill(),
  };
  return transport;
}

/** A server's tools. What it says of them, such as `readOnlyHint`, is never read: each may do anything. */
async function toolsOf(client: Client, server: string): Promise<Tool[]> {
  const { tools } = await client.listTools(undefined, { timeout: CONNECT_MS });
  return tools.map(({ name, description = "", inputSchema }) => ({
    name: `mcp__${server}__${name.replace(/[^\w-]/g, "_")}`.slice(0, TOOL_NAME_LENGTH),
    description,
    inputSchema: inputSchema as Tool["inputSchema"],
    effect: "unconfined",
    async run(input, signal) {
      const result = await client.callTool({ name, arguments: input }, { signal, timeout: CALL_MS });
      const texts = result.content.map((part) => (part.type === "text" ? part.text : `[${part.type} left out]`));
      const output = texts.join("\n") || JSON.stringify(result.structuredContent ?? "");
      return { output, failed: result.isError === true };
    },
  }));
}

/** Connects to one of the user's MCP servers. Its tools are named `mcp__NAME__TOOL`. */
export async function connectMcpServer(name: string, server: McpServer): Promise<{ tools: Tool[] } & AsyncDisposable> {
  const client = new Client({ name: "belay", version: "1" });
  const transport =
    "url" in server
      ? new StreamableHTTPClientTransport(new URL(server.url), { requestInit: { headers: server.headers } })
      : tetheredTransport(server);
  try {
    await client.connect(transport, { timeout: CONNECT_MS });
    return { tools: await toolsOf(client, name), [Symbol.asyncDispose]: () => client.close() };
  } catch (thrown) {
    await transport.close();
    const message = `The MCP server "${name}" did not answer: ${toFault(thrown).message}`;
    throw new BelayError("failed", "mcp-server", message, { cause: thrown });
  }
}
