import { z } from "zod";

const folder = z.string().trim().min(1);

/** `audit` in the config. */
export const auditConfig = z.strictObject({
  /** Each checkpoint is also written here. */
  copyTo: folder.optional(),
  /** Where `audit export` writes when it is given no folder. */
  exportTo: folder.optional(),
  otlp: z
    .strictObject({
      endpoint: z
        .url({ protocol: /^https?$/, error: "must be an address such as http://localhost:4318" })
        .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), "must hold no password: use OTEL_EXPORTER_OTLP_HEADERS"),
    })
    .optional(),
});
