import { openStore, type Store, type StoreOptions } from "@belay/store";
import { memorySchema } from "./schema.ts";

/** Opens a store that has memory's tables. */
export function openMemory(options: StoreOptions): Promise<Store> {
  return openStore({ ...options, schemas: [memorySchema, ...(options.schemas ?? [])] });
}
