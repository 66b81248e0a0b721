import type { operations } from "@belay/harness";
import { visible } from "@belay/text/display";
import type { z } from "zod";

type Table = typeof operations;
type Name = keyof Table;
type Input<N extends Name> = z.input<Table[N]["input"]>;
export type Output<N extends Name> = z.output<Table[N]["output"]>;

interface Identity {
  person: string;
  role: "operator" | "agent" | "auditor";
  projects: { id: string; name: string }[];
}

/** One project, and the operations table as it is served for it. */
export interface Project {
  id: string;
  name: string;
  call<N extends Name>(name: N, input: Input<N>): Promise<Output<N>>;
}

export interface Account extends Identity {
  projects: Project[];
}

const TIMEOUT_MS = 120_000;

/** Spells out the characters that could hide or reorder stored text. It is done here so that no view can forget to. */
function spelledOut(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/[^\n\r\t]+/g, visible) : value;
}

/** Rejects with a message for the person. `onRefused` hears when the daemon does not know the token, then or later. */
export async function signIn(token: string, onRefused: () => void): Promise<Account> {
  async function request<T>(path: string, init?: RequestInit): Promise<T> {
    const headers = { authorization: `Bearer ${token}` };
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(`api/${path}`, { ...init, headers, signal }).catch((cause) => {
      throw new Error("The daemon does not answer. Is belay serve still running?", { cause });
    });
    if (response.status === 401) onRefused();
    if (!response.headers.get("content-type")?.includes("json")) {
      throw new Error(`Something other than the daemon answered, with status ${response.status}.`);
    }
    const document = JSON.parse(await response.text(), spelledOut);
    if (!response.ok) throw new Error(document.error.message);
    return document;
  }

  const identity = await request<Identity>("projects");
  const projects = identity.projects.map(
    ({ id, name }): Project => ({
      id,
      name,
      call(operation, input) {
        const route = operation.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
        return request(`${route}?${new URLSearchParams({ project: id })}`, {
          method: "POST",
          body: JSON.stringify(input),
        });
      },
    }),
  );
  return { ...identity, projects };
}
