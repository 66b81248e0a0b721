import { unescape as percentDecode } from "node:querystring";
import { deliverNew, otlpExporter } from "@belay/audit";
import type { Project } from "../project/project.ts";

/** OpenTelemetry's own form for headers: `name=value` pairs, percent-encoded, with commas between them. */
function parseHeaders(list = ""): Record<string, string> {
  const pairs = [...list.matchAll(/([^=,]+)=([^,]*)/g)];
  return Object.fromEntries(pairs.map(([, name = "", value = ""]) => [name.trim(), percentDecode(value.trim())]));
}

/** Sends the collector what it has not had yet. With none in the config, nothing leaves the machine. */
export async function sendAudit(project: Project, signal?: AbortSignal): Promise<{ sent: number; cursor: number }> {
  const { config, env, place, store } = project;
  const endpoint = config.audit?.otlp?.endpoint;
  if (endpoint === undefined) return { sent: 0, cursor: 0 };
  const deliver = otlpExporter({
    endpoint,
    headers: parseHeaders(env.OTEL_EXPORTER_OTLP_LOGS_HEADERS || env.OTEL_EXPORTER_OTLP_HEADERS),
    resource: { "service.name": "belay", "belay.project": place.id },
  });
  return deliverNew(store, { name: `otlp ${new URL(endpoint).origin}`, deliver, signal });
}
