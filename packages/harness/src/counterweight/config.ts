import { z } from "zod";

const name = z.string().min(1);

/** `counterweight` in config. With no models, a challenge is drawn by the words that a claim shares with a correction. */
export const counterweightConfig = z.strictObject({
  /** The model that picks a correction and words the challenge. */
  challenger: name.optional(),
  /** The model that may strike a challenge down. */
  judge: name.optional(),
  /** The lineage of the model that works under a host, where it is not the host's maker's. */
  worker: name.optional(),
});
