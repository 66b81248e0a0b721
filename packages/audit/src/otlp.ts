// OpenTelemetry's protocol for logs, as JSON over HTTP.
import { BelayError, toFault } from "@belay/contracts";
import type { Entry } from "./entry.ts";
import type { Subscriber } from "./subscribe.ts";

const TIMEOUT_MS = 10_000;
const SEVERITY_INFO = 9;

export interface OtlpOptions {
  /** A collector's address, such as `http://localhost:4318`, with or without `/v1/logs`. */
  endpoint: string;
  headers?: Record<string, string> | undefined;
  /** Attributes that say whose log this is, such as `service.name`. */
  resource?: Record<string, string> | undefined;
}

function toAttributes(values: Record<string, string | number | null>, prefix = ""): object[] {
  return Object.entries(values)
    .filter(([, value]) => value !== null)
    .map(([key, value]) => ({
      key: prefix + key,
      value: typeof value === "number" ? { intValue: String(value) } : { stringValue: value },
    }));
}

function toLogRecord(entry: Entry): object {
  return {
    timeUnixNano: String(BigInt(Date.parse(entry.at)) * 1_000_000n),
    severityNumber: SEVERITY_INFO,
    body: { stringValue: entry.action },
    attributes: toAttributes(entry, "belay.audit."),
  };
}

/** A subscriber's `deliver` that sends each entry to a collector as a log record. It throws unless they were taken. */
export function otlpExporter({ endpoint, headers, resource = {} }: OtlpOptions): Subscriber["deliver"] {
  const url = new URL(endpoint);
  url.pathname = url.pathname.replace(/(\/v1\/logs)?\/?$/, "/v1/logs");
  const failure = (why: string, cause?: unknown): BelayError => {
    const message = `The collector at ${url.origin} ${why}. The entries will be sent again.`;
    return new BelayError("failed", "collector-failed", message, { cause });
  };
  return async (entries) => {
    const scopeLogs = [{ scope: { name: "@belay/audit" }, logRecords: entries.map(toLogRecord) }];
    const response = await fetch(url, {
      method: "POST",
      headers: { ...headers, "content-type": "application/json" },
      body: JSON.stringify({ resourceLogs: [{ resource: { attributes: toAttributes(resource) }, scopeLogs }] }),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((thrown: Error) => {
      throw failure(`cannot be reached${thrown.cause ? `: ${toFault(thrown.cause).message}` : ""}`, thrown);
    });
    await response.body?.cancel();
    if (!response.ok) throw failure(`answered ${response.status}`);
  };
}
