import {
  keptFresh,
  loadProject,
  openProjectStore,
  type Project,
  requirePlace,
  type Surroundings,
} from "@belay/harness";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createMcpServer } from "./server.ts";

/** Serves the project in `folder` until standard input closes. A store that cannot be opened fails calls, not the server. */
export function serveMcp(version: string, folder: string, surroundings: Surroundings): void {
  let opening: Promise<Project["store"]> | undefined;
  const load = keptFresh(async (): Promise<Project> => {
    const place = requirePlace(folder, surroundings.env);
    opening ??= openProjectStore(place, surroundings.env).catch((thrown) => {
      opening = undefined;
      throw thrown;
    });
    return loadProject(place, await opening, surroundings);
  });
  serveStdio(() => createMcpServer(version, load));
}
