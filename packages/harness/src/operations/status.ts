import { episodes } from "@belay/memory";
import { z } from "zod";
import { readInbox } from "../inbox.ts";
import { currentPause, describePause } from "../project/pause.ts";
import { defineOperation } from "./operation.ts";

export const status = defineOperation({
  name: "status",
  description: "Show the project at a glance.",
  caller: "agent",
  input: z.strictObject({}),
  output: z.object({
    project: z.string(),
    root: z.string(),
    store: z.string(),
    episodes: z.int(),
    waiting: z.int(),
    done: z.string().optional(),
    pause: z.string().optional(),
  }),
  async run(project) {
    const { place, store, config } = project;
    const pause = currentPause(place, store.now());
    return {
      project: place.id,
      root: place.root,
      store: store.location,
      episodes: await store.count(episodes),
      waiting: (await readInbox(project)).length,
      done: config.done,
      pause: pause && describePause(pause),
    };
  },
});
