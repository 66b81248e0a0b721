import { openStore, type Store, type StoreOptions } from "@belay/store";
import { ingestSchema } from "./schema.ts";

/** Opens a store that has the graph's tables. */
export function openGraph(options: StoreOptions): Promise<Store> {
  return openStore({ ...options, schemas: [ingestSchema, ...(options.schemas ?? [])] });
}
