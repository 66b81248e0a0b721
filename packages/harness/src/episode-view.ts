import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Basis } from "@belay/contracts";
import type { Episode } from "@belay/memory";
import { asData, clip, quoteFinder } from "@belay/text";

/** An episode as it is served. */
export interface ServedEpisode {
  id: string;
  kind: "episode";
  type: string;
  content: string;
  basis: Basis;
  at: string;
  ref?: string | undefined;
  file?: string | undefined;
  /** Set when the quote is no longer in its file, or the file is gone; `source` says which. */
  stale?: boolean | undefined;
  source?: "changed" | "missing" | undefined;
}

/** Whether a file in the project holds a quote. */
export async function lookInFile(root: string, file: string, quote: string): Promise<"found" | "changed" | "missing"> {
  if (!existsSync(join(root, file))) return "missing";
  const { decode, readBytes } = await import("./files.ts");
  return quoteFinder(quote)(decode(readBytes(join(root, file)))) ? "found" : "changed";
}

/** Looks again for each file quote, so that a stale memory says that it is stale. */
export function serveEpisodes(root: string, episodes: readonly Episode[]): Promise<ServedEpisode[]> {
  return Promise.all(
    episodes.map(async ({ id, type, content, basis, at, ref, file, quote }): Promise<ServedEpisode> => {
      const served = {
        id,
        kind: "episode",
        type,
        content,
        basis,
        at: new Date(at).toISOString(),
        ref: ref ?? undefined,
        file: file ?? undefined,
      } as const;
      const source = file && quote ? await lookInFile(root, file, quote).catch(() => "changed" as const) : "found";
      return source === "found" ? served : { ...served, stale: true, source };
    }),
  );
}

/** One line for a model, marked with its date and basis. */
export function episodeLine(
  { id, type, content, basis, at, file = "", source }: ServedEpisode,
  maxContentBytes: number,
): string {
  const stale = source ? `, STALE: ${asData(file)} ${source === "missing" ? "is gone" : "has changed"}` : "";
  return `- [${at.slice(0, 10)}, ${type}, ${basis}${stale}] ${clip(asData(content), maxContentBytes)} (${id})`;
}
