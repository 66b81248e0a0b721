import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { dataPath } from "../runner/index.ts";

export type Note = { content: string; ref: string; author?: string; session?: string; at?: number };

interface Question {
  query: string;
  /** The refs of the notes that answer it. */
  evidence: string[];
  /** The note that the query was made from, which does not count as a result. */
  own?: string;
}

/** What goes into one store, and what is asked of it. */
export interface Collection {
  notes: Note[];
  questions: Question[];
}

type Turn = { speaker: string; dia_id: string; text: string; blip_caption?: string };
type Sample = {
  conversation: Record<string, unknown>;
  qa: { question: string; evidence: string[]; category: number }[];
};
type Squad = { data: { paragraphs: { context: string; qas: { question: string }[] }[] }[] };

const UNANSWERABLE = 5;
const MAX_REPORT_LENGTH = 20_000;

const readJson = <T>(name: string): T => JSON.parse(readFileSync(dataPath(name), "utf8"));
const readCsv = (name: string): Record<string, string>[] => parse(readFileSync(dataPath(name)), { columns: true });

function turnsOf({ conversation }: Sample): Note[] {
  const sessions = Object.keys(conversation).filter((key) => /^session_\d+$/.test(key));
  return sessions.flatMap((session) => {
    const [time, day] = String(conversation[`${session}_date_time`]).split(" on ");
    return (conversation[session] as Turn[]).map(({ speaker, dia_id, text, blip_caption = "" }) => ({
      content: `${text} ${blip_caption}`.trim(),
      ref: dia_id,
      author: speaker,
      session,
      at: Date.parse(`${day} ${time} UTC`),
    }));
  });
}

/** LoCoMo: one collection a conversation, one note a turn. */
export function conversations(): Collection[] {
  return readJson<Sample[]>("locomo/conversations.json").map((sample) => {
    const notes = turnsOf(sample);
    const refs = new Set(notes.map(({ ref }) => ref));
    const questions = sample.qa
      .filter(({ category }) => category !== UNANSWERABLE)
      .map(({ question, evidence }) => ({ query: question, evidence: evidence.filter((ref) => refs.has(ref)) }));
    return { notes, questions: questions.filter(({ evidence }) => evidence.length > 0) };
  });
}

/** GitBugs, Hadoop: a whole report is the query, and its duplicate the answer. */
export function bugReports(): Collection {
  const notes = readCsv("gitbugs/hadoop_bugs.csv").map((report) => ({
    content: `${report.Summary}\n${report.Description}`.slice(0, MAX_REPORT_LENGTH),
    ref: String(report["Issue id"]),
  }));
  const contents = new Map(notes.map(({ ref, content }) => [ref, content]));
  const questions = readCsv("gitbugs/hadoop_bugs-combined.csv").flatMap((pair) => {
    const own = String(pair["Issue id"]);
    const query = contents.get(own);
    const evidence = (pair["Duplicate id"]?.match(/\d+/g) ?? []).filter((ref) => contents.has(ref));
    return query && evidence.length > 0 ? { query, evidence, own } : [];
  });
  return { notes, questions };
}

/** XQuAD: a question's own paragraph is the answer. */
export function paragraphs(language: "en" | "zh"): Collection {
  const all = readJson<Squad>(`cjk-retrieval/xquad.${language}.json`).data.flatMap((article) => article.paragraphs);
  return {
    notes: all.map(({ context }, at) => ({ content: context, ref: `p${at}` })),
    questions: all.flatMap(({ qas }, at) => qas.map(({ question }) => ({ query: question, evidence: [`p${at}`] }))),
  };
}

/** What customers said to an airline's agent in tau-bench: prompts as people type them, about none of the above. */
export function customerMessages(): string[] {
  const runs = readJson<{ messages: { role: string; content: string }[] }[]>("traces-tau-bench/airline.json");
  return [
    ...new Set(
      runs.flatMap(({ messages }) => messages.flatMap(({ role, content }) => (role === "user" ? content : []))),
    ),
  ];
}

export function shareFound(wanted: readonly string[], found: readonly (string | null)[]): number {
  return wanted.filter((ref) => found.includes(ref)).length / wanted.length;
}

export const titleOf = ({ content }: Note): string => content.split("\n", 1)[0] ?? "";
