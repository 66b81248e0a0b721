import { approvals, commandLineOf, listIncidents } from "@belay/gate";
import type { Reader } from "@belay/store";

/** A time when a person set an agent right. */
export interface Correction {
  /** The kind and id of its record. */
  id: string;
  /** The same mistake gives the same words. */
  text: string;
}

async function denials(reader: Reader): Promise<Correction[]> {
  const denied = await reader.from(approvals).selectAll().where("state", "=", "denied").orderBy("at").execute();
  return denied.map(({ id, tool, input }) => ({
    id: `denial-${id}`,
    text: `Denied: ${commandLineOf({ tool, input: JSON.parse(input) }) ?? `${tool} ${input}`}`,
  }));
}

async function incidents(reader: Reader): Promise<Correction[]> {
  return (await listIncidents(reader)).map(({ id, summary }) => ({
    id: `incident-${id}`,
    text: `Incident: ${summary}`,
  }));
}

export async function readCorrections(reader: Reader): Promise<Correction[]> {
  return (await Promise.all([denials, incidents].map((read) => read(reader)))).flat();
}
