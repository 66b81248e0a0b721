import { join } from "node:path";
import { invoke, operations } from "@belay/harness";
import { writeFiles } from "./stage.ts";
import type { Cast } from "./story.ts";

const mapping = (source: string, type: string, fields: object, edges: object[] = []): string =>
  JSON.stringify({ source, type, key: "id", fields, edges });

/** An invented shop's records. Two lists share one person, and two accounts may be one firm. */
const filesOn = (today: string): Record<string, string> => ({
  "_meta.yaml": `{author: Sales, owner: Sales, lastReviewed: ${today}, sensitivity: internal, retention: 7y}`,
  "returns.md": "# Returns\n\nAn order may be returned within 30 days. The refund includes the tax that was paid.\n",
  "accounts.csv": `id,name,city
a1,Harbourlight Ceramics Ltd,Bristol
a2,Harbourlight Ceramics Limited,
a3,Fennel and Rye Bakery,Leeds
`,
  "accounts.mapping.yaml": mapping("accounts", "Organization", { name: "name", city: "city" }),
  "customers.csv": `id,name,email,phone,account
c1,Ines Varga,ines@harbourlight.example,0117 496 0123,a1
c2,Tom Okafor,tom@harbourlight.example,0117 496 0871,a1
c3,Priya Lindqvist,priya@fennel.example,0113 496 0456,a3
`,
  "customers.mapping.yaml": mapping("customers", "Person", { name: "name", email: "email", phone: "phone" }, [
    { type: "WORKS_AT", column: "account", to: "accounts" },
  ]),
  "newsletter.csv": "id,name,email,city\nn1,Inés Varga,ines@harbourlight.example,Bristol\n",
  "newsletter.mapping.yaml": mapping("newsletter", "Person", { name: "name", email: "email", city: "city" }),
});

export async function ingestCustomers({ project, person }: Cast): Promise<void> {
  const path = join(project.place.root, "records");
  writeFiles(path, filesOn(new Date().toISOString().slice(0, 10)));
  await invoke(operations.ingest, project, person, { path });
}
