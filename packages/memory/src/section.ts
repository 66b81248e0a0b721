import type { Reader, RecordKind } from "@belay/store";

/** What a section is for. A save may not cut the `felt` layer by half, and only `state` lines may carry a check. */
export const SECTION_ROLES = ["state", "decisions", "narrative", "felt"] as const;
export type SectionRole = (typeof SECTION_ROLES)[number];

/** The prose that a wrap may write, in order. Patterns is not among it: that is rendered from the patterns. */
export type SectionSchema = readonly { heading: string; role: SectionRole }[];

export const SECTION_SCHEMAS: Record<"default" | "partnership", SectionSchema> = {
  default: [
    { heading: "State", role: "state" },
    { heading: "Decisions", role: "decisions" },
    { heading: "Context", role: "narrative" },
  ],
  partnership: [
    { heading: "State", role: "state" },
    { heading: "Active Threads", role: "state" },
    { heading: "Decisions", role: "decisions" },
    { heading: "Context", role: "narrative" },
    { heading: "Understanding", role: "felt" },
  ],
};

/** A piece of the continuity's prose: a section or, with the role `durable`, one fact under its name. */
export type Section = {
  id: string;
  heading: string;
  role: SectionRole | "durable";
  /** Its place in the schema under which it was written. */
  position: number;
  text: string;
};

export const sections: RecordKind<Section> = {
  name: "section",
  table: "sections",
  version: 1,
  fields: { heading: "text", role: "plain", position: "plain", text: "text" },
};

export function listSections(reader: Reader): Promise<Section[]> {
  const all = reader.from(sections).select(["id", "heading", "role", "position", "text"]);
  return all.orderBy("position").orderBy("id").execute();
}
