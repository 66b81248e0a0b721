import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

type Manifest = { exports: Record<string, { "@belay/source": string }> };
const manifest: Manifest = JSON.parse(readFileSync("package.json", "utf8"));

/** The build of every library: one entry for each path that its manifest exports. */
export default defineConfig({
  entry: Object.values(manifest.exports).map((conditions) => conditions["@belay/source"]),
  format: "esm",
  target: "node22",
  clean: true,
  removeNodeProtocol: false,
  // tsup's declaration build sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
});
