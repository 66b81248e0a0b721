import type { Operation } from "@belay/harness";
import { z } from "zod";

const fault = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

function json(schema: z.ZodType, io: "input" | "output"): object {
  return { "application/json": { schema: z.toJSONSchema(schema, { io, unrepresentable: "any" }) } };
}

function describe({ name, description, caller, input, output }: Operation): object {
  return {
    operationId: name,
    summary: description,
    tags: [caller],
    parameters: [
      {
        name: "project",
        in: "query",
        schema: { type: "string" },
        description: "Which of the token's projects; by default the first.",
      },
    ],
    requestBody: { content: json(input, "input") },
    responses: {
      200: { description: "The document that the command prints with --json.", content: json(output, "output") },
      default: { $ref: "#/components/responses/fault" },
    },
  };
}

/** The OpenAPI 3.1 description of the operations that are served. */
export function openApi(version: string, operations: readonly Operation[]): object {
  return {
    openapi: "3.1.0",
    info: { title: "Belay", version },
    security: [{ token: [] }],
    paths: Object.fromEntries(operations.map((operation) => [`/api/${operation.name}`, { post: describe(operation) }])),
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: { fault: { description: "A refusal or a fault.", content: json(fault, "output") } },
    },
  };
}
