import { episodes } from "@belay/memory";
import { z } from "zod";
import { defineOperation } from "./operation.ts";
import { associations } from "./patterns.ts";

export const associationsGraph = defineOperation({
  name: "associations_graph",
  description: "List the strongest associations, with the episodes at their ends.",
  caller: "agent",
  input: associations.input,
  output: associations.output.extend({ episodes: z.array(z.object({ id: z.string(), content: z.string() })) }),
  async run(project, caller, input) {
    const links = await associations.run(project, caller, input);
    const ids = new Set(links.associations.flatMap(({ one, other }) => [one, other]));
    const ends = await project.store.getMany(episodes, [...ids]);
    return { ...links, episodes: ends.map(({ id, content }) => ({ id, content })) };
  },
});
