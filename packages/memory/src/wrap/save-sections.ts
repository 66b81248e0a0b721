import { BelayError } from "@belay/contracts";
import type { Transaction } from "@belay/store";
import { redact } from "@belay/text";
import { listSections, type Section, type SectionSchema, sections } from "../section.ts";
import type { WrapDraft } from "./draft.ts";

/** Writes the sections that a draft names. A blank one is removed, even if the schema no longer has it. */
export async function saveSections(tx: Transaction, schema: SectionSchema, draft: WrapDraft): Promise<void> {
  const existing = (await listSections(tx)).filter(({ role }) => role !== "durable");
  for (const [heading, text] of Object.entries(draft.sections ?? {})) {
    const old = existing.find((section) => section.heading === heading);
    const position = schema.findIndex((section) => section.heading === heading);
    const role = schema[position]?.role;
    if (text.trim() === "") {
      if (old) await tx.remove(sections, "section.clear", old.id);
    } else if (role) {
      await tx.put(sections, "section.write", { id: old?.id ?? tx.newId(), heading, role, position, text });
    } else {
      const known = schema.map((section) => section.heading).join(", ");
      throw new BelayError("input", "unknown-section", `This wrap has no section ${heading}. It has: ${known}.`);
    }
  }
}

/** Drops and adds durable facts. One that stands is never reworded. */
export async function saveFacts(tx: Transaction, { facts = [], dropFacts }: WrapDraft): Promise<void> {
  const durable = (await listSections(tx)).filter(({ role }) => role === "durable");
  const standing = new Map<string, Section>(durable.map((fact) => [fact.heading, fact]));
  for (const name of new Set(dropFacts)) {
    const fact = standing.get(name);
    if (!fact) throw new BelayError("input", "not-found", `There is no durable fact named ${name} to drop.`);
    await tx.remove(sections, "fact.drop", fact.id);
    standing.delete(name);
  }
  for (const { name, text } of facts) {
    const old = standing.get(name);
    if (old && redact(old.text) !== redact(text)) {
      const message = `The durable fact ${name} stays as it was written. To replace it, name it in dropFacts too.`;
      throw new BelayError("refused", "fact-is-durable", message);
    }
    const fact = { id: tx.newId(), heading: name, role: "durable", position: standing.size, text } as const;
    standing.set(name, old ?? (await tx.insert(sections, "fact.keep", fact)));
  }
}
