import { hash } from "node:crypto";
import { rmSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { MAX_CONTEXT_BYTES, type Reply, type Session, type ToolCall } from "@belay/contracts";
import { realPath } from "@belay/gate";
import { byteLength, fold, terms } from "@belay/text";
import { readState, writeState } from "../project/home.ts";
import type { Project } from "../project/project.ts";
import type { Guide } from "./guide.ts";

/** What brings a guide up is near the start. The rest of a long prompt or command is pasted data. */
const CUE_CHARACTERS = 10_000;
const PATH_ARGUMENTS = ["file_path", "notebook_path", "path"];

function sessionFolder({ place }: Project, { id }: Session): string {
  return join(place.folder, "guides-given", hash("sha256", id));
}

/** A subagent has a context of its own. */
function givenFile(project: Project, session: Session): string {
  return join(sessionFolder(project, session), `${hash("sha256", session.subagent ?? "")}.json`);
}

/** Lets every guide come up again, since the session's context no longer holds it. */
export function resetGuides(project: Project, session: Session): void {
  rmSync(sessionFolder(project, session), { recursive: true, force: true });
}

function wordsOf(text: unknown): string[] {
  const words = typeof text === "string" ? text.slice(0, CUE_CHARACTERS).split(/[\s"'`;|&<>(),=@]+/) : [];
  return words.filter((word) => /[./]\S/.test(word)).map((word) => word.replace(/(?::\d+)*[.:?!]?$/, ""));
}

function matchingPaths({ guides, place }: Project, { cwd }: Session, named: readonly string[]): Guide[] {
  const watching = guides.filter(({ paths }) => paths.length > 0);
  if (watching.length === 0) return [];
  const inProject = named.map((path) => relative(place.root, realPath(resolve(cwd, path))).replaceAll(sep, "/"));
  const matches = (source: string): boolean => inProject.some((path) => new RegExp(source).test(path));
  return watching.filter(({ paths }) => paths.some(matches));
}

function matchingWords({ guides }: Project, prompt: string): Guide[] {
  if (guides.length === 0) return [];
  const cue = prompt.slice(0, CUE_CHARACTERS);
  const said = new Set(terms(cue));
  const isSaid = (phrase: string): boolean => {
    const wanted = terms(phrase);
    return wanted.length > 0 ? wanted.every((term) => said.has(term)) : fold(cue).includes(fold(phrase));
  };
  return guides.filter(({ phrases }) => phrases.some(isSaid));
}

/** Adds each guide that the session has not had yet. One that does not fit is named, and waits for its next match. */
function withGuides(project: Project, session: Session, reply: Reply, guides: readonly Guide[]): Reply {
  if (guides.length === 0) return reply;
  const given = new Set(readState<string[]>(givenFile(project, session)));
  let context = reply.context ?? "";
  const prepend = (text: string): boolean => {
    const longer = `${text}\n\n${context}`.trimEnd();
    const fits = byteLength(longer) <= MAX_CONTEXT_BYTES;
    if (fits) context = longer;
    return fits;
  };
  for (const { file, body } of new Set(guides)) {
    if (given.has(file)) continue;
    if (prepend(`<belay-guide file=${JSON.stringify(file)}>\n${body}\n</belay-guide>`)) given.add(file);
    else prepend(`The guide ${file} bears on this, and did not fit here. Read it.`);
  }
  writeState(givenFile(project, session), [...given]);
  return { ...reply, context: context || undefined };
}

/** The reply to a prompt, with the guides whose words or paths the prompt has. */
export function guidePrompt(project: Project, session: Session, prompt: string, reply: Reply): Reply {
  const guides = [...matchingWords(project, prompt), ...matchingPaths(project, session, wordsOf(prompt))];
  return withGuides(project, session, reply, guides);
}

/** The reply to a tool's result, with the guides for the files that the call named. */
export function guideCall(project: Project, session: Session, { input }: ToolCall, reply: Reply = {}): Reply {
  const files = PATH_ARGUMENTS.map((name) => input[name]).filter((path) => typeof path === "string");
  return withGuides(project, session, reply, matchingPaths(project, session, [...files, ...wordsOf(input.command)]));
}
