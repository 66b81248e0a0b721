import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "rolldown";

function noticeOf(folder: string): string {
  const { name, version, license = "see the package" } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)([.-]|$)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8"));
  return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The libraries in the bundle ask that their licences travel with their code. */
export const bundledLicences: Plugin = {
  name: "bundled-licences",
  generateBundle() {
    const folders = new Set(
      [...this.getModuleIds()].flatMap((id) => id.match(/^\/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
    );
    this.emitFile({ type: "asset", fileName: "licenses.md", source: [...folders].sort().map(noticeOf).join("\n\n") });
  },
};
