import type { Actor } from "@belay/contracts";
import {
  findToken,
  hashToken,
  type Operation,
  type Place,
  type Project,
  personAt,
  projectOfToken,
  readLocalFacts,
  type Token,
} from "@belay/harness";
import type { Projects } from "./projects.ts";

/** What a bearer token turned out to be good for. */
export interface Access extends Pick<Token, "person" | "role"> {
  places: Place[];
  clearance: Project["clearance"];
}

const AUDITOR_OPERATIONS = /^(audit_\w+|desk|desk_session|inbox|policy_show|policy_lint|status|why)$/;

/** A project's token, the operator token of projects on this machine, or the one that this daemon printed for its console. */
export async function authenticate(
  bearer: string,
  projects: Projects,
  consoleToken: string | undefined,
): Promise<Access | undefined> {
  const id = projectOfToken(bearer);
  if (id !== undefined) {
    const place = projects.find(id);
    const token = place && (await findToken(await projects.store(place), bearer));
    return place && token && { places: [place], person: token.person, role: token.role, clearance: token.clearance };
  }
  const hash = hashToken(bearer);
  const isConsole = consoleToken !== undefined && hash === hashToken(consoleToken);
  const places = projects.bound().filter((place) => isConsole || readLocalFacts(place)?.tokenHash === hash);
  return places[0] && { places, person: personAt(places[0]), role: "operator", clearance: undefined };
}

/** An agent's token is further held to the agent's operations by the table itself. */
export function mayCall({ role }: Access, { name }: Operation): boolean {
  return role !== "auditor" || AUDITOR_OPERATIONS.test(name);
}

export function actorOf({ role, person }: Access): Actor {
  return { kind: role === "operator" ? "operator" : "agent", name: person };
}

/** The project as this token may see it. */
export function viewedBy({ person, role, clearance }: Access, project: Project): Project {
  return { ...project, viewer: { person, auditor: role === "auditor" }, clearance };
}
