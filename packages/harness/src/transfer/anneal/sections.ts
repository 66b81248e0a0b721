import {
  type ForeignMemory,
  MAX_PROSE_BYTES,
  type NewEpisode,
  proseBytes,
  SECTION_SCHEMAS,
  sections,
} from "@belay/memory";
import type { Reader } from "@belay/store";
import { clip, redact } from "@belay/text";
import { inPieces } from "../readers/pieces.ts";

interface Placed {
  sections: ForeignMemory["sections"];
  asEpisodes: NewEpisode[];
}

/** A section is taken if Belay knows its heading, has none of that name, and has room. No other prose is lost either. */
export async function placeSections(reader: Reader, prose: Record<string, string>): Promise<Placed> {
  const own = await reader.from(sections).selectAll().execute();
  const placed: Placed = { sections: [], asEpisodes: [] };
  for (const [title, text] of Object.entries(prose)) {
    if (own.some((section) => redact(section.text) === redact(text))) continue;
    const position = SECTION_SCHEMAS.partnership.findIndex(
      ({ heading }) => heading.toLowerCase() === title.toLowerCase(),
    );
    const slot = SECTION_SCHEMAS.partnership[position];
    const taken = [...own, ...placed.sections];
    const fits = slot && proseBytes([...taken, { ...slot, text }]) <= MAX_PROSE_BYTES;
    if (slot && fits && !taken.some(({ heading }) => heading === slot.heading))
      placed.sections.push({ ...slot, position, text });
    else
      placed.asEpisodes.push(
        ...inPieces(text).map((piece): NewEpisode => ({ content: `${clip(title, 200)}: ${piece}`, type: "context" })),
      );
  }
  return placed;
}
