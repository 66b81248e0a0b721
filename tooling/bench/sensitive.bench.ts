import { readFileSync } from "node:fs";
import { contactTags, findSensitive } from "@belay/text";
import { dataPath, type Result } from "./runner/index.ts";

interface Sample {
  full_text: string;
  spans: { entity_type: string; start_position: number; end_position: number }[];
}

interface Label {
  text: string;
  type: string;
  start: number;
  end: number;
}

const VAULTED = ["CREDIT_CARD", "IBAN_CODE", "US_SSN"];
const TAGGED = { EMAIL_ADDRESS: "email", PHONE_NUMBER: "phone" } as const;

/** The data counts code points, and Belay counts UTF-16 code units. */
function labelsOf({ full_text: text, spans }: Sample): Label[] {
  const offset = (position: number): number => [...text].slice(0, position).join("").length;
  return spans.map((span) => ({
    text,
    type: span.entity_type,
    start: offset(span.start_position),
    end: offset(span.end_position),
  }));
}

function share<T>(items: readonly T[], holds: (item: T) => boolean): number {
  return items.filter(holds).length / items.length;
}

/** A value counts only if all of it is taken out. */
function isVaulted({ text, start, end }: Label): boolean {
  return findSensitive(text).some((span) => span.start <= start && span.end >= end);
}

export default async function* (): AsyncGenerator<Result> {
  const samples: Sample[] = JSON.parse(readFileSync(dataPath("pii-presidio/texts.json"), "utf8"));
  const ofType = (wanted: string): Label[] => samples.flatMap(labelsOf).filter(({ type }) => type === wanted);

  for (const type of VAULTED) {
    const labels = ofType(type);
    yield {
      measure: `Recall, ${type} (${labels.length})`,
      ours: share(labels, isVaulted),
      target: ["ours", ">=", 0.98],
    };
  }
  for (const [type, tag] of Object.entries(TAGGED)) {
    const labels = ofType(type);
    yield {
      measure: `Tagged, ${type} (${labels.length})`,
      ours: share(labels, ({ text }) => contactTags(text).includes(tag)),
    };
  }
  const isHarmless = ({ type }: Label): boolean => !VAULTED.includes(type) && type !== "US_DRIVER_LICENSE";
  const harmless = samples.filter((sample) => labelsOf(sample).every(isHarmless));
  const untouched = share(harmless, ({ full_text }) => findSensitive(full_text).length === 0);
  yield { measure: `Other texts left whole (${harmless.length})`, ours: untouched, target: ["ours", ">=", 0.99] };
}
