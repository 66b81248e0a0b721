import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)([.-]|$)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8"));
  return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The libraries in the bundle ask that their licences travel with their code. */
export const bundledLicences: Plugin = {
  name: "bundled-licences",
  setup(build) {
    build.onEnd(({ metafile }) => {
      const inputs = Object.keys(metafile?.inputs ?? {});
      const folders = new Set(inputs.flatMap((path) => path.match(/^\..*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
      mkdirSync("dist", { recursive: true });
      writeFileSync("dist/licenses.md", [...folders].sort().map(noticeOf).join("\n\n"));
    });
  },
};
