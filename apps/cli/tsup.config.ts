import { defineConfig } from "tsup";
import { bundledLicences } from "./licences.config.ts";

/** One bundle, made from our packages' source and split so that each command loads only what it uses. */
export default defineConfig({
  entry: ["src/belay.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
  // Bundled CommonJS libraries still expect `require`.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  esbuildPlugins: [bundledLicences],
  esbuildOptions(options) {
    options.conditions = ["@belay/source"];
    options.mainFields = ["module", "main"];
  },
});
