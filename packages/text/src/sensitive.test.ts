import { expect, it } from "vitest";
import { redact } from "./index.ts";

it.each([
  ["export BILLING_TOKEN=zq81madeUp.tail55madeUp", "export BILLING_TOKEN=[vault:credential]"],
  ['{"password": "correct horse"}', '{"password": "[vault:credential]"}'],
  ["postgres://app:s3cret@db/app", "postgres://app:[vault:credential]@db/app"],
])("takes the credential out of %s", (text, redacted) => {
  expect(redact(text)).toBe(redacted);
  expect(redact(redacted)).toBe(redacted);
});

it.each(["commit 9fceb02d0ae598e95dc970b74767f19372d61af8", "token: string;", "API_TOKEN=$FROM_ENV"])(
  "leaves %s alone",
  (text) => expect(redact(text)).toBe(text),
);
