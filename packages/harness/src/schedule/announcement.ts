import type { RecordKind } from "@belay/store";

/** An inbox item of which the webhook has told. It has the item's id, and goes when the item does. */
export const announcements: RecordKind<{ id: string; at: number }> = {
  name: "announcement",
  table: "announcements",
  version: 1,
  fields: { at: "plain" },
};
