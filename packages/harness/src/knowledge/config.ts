import { SENSITIVITIES } from "@belay/ingest/graph";
import { z } from "zod";

export const knowledgeConfig = z.strictObject({
  /** The most sensitive knowledge that an agent is served. */
  agentClearance: z.enum(SENSITIVITIES).optional(),
  /** When a person ingests their documents, those skip the gates of canonical version and demand. */
  trustedAuthors: z.array(z.string().min(1)).optional(),
});
