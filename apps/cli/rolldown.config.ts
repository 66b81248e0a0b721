import { defineConfig, type Plugin, type RolldownOptions } from "rolldown";
import { bundledLicences } from "./licences.config.ts";
import manifest from "./package.json" with { type: "json" };

/** The driver's fifteen small files are bundled, and look for its binary where the driver is installed. */
const sqliteBinary: Plugin = {
  name: "sqlite-binary",
  transform: {
    filter: { id: /better-sqlite3[/\\]lib[/\\]binding\.js$/ },
    handler: (code) => code.replaceAll("__dirname", 'path.dirname(require.resolve("better-sqlite3"))'),
  },
};

const fromSource: RolldownOptions = {
  platform: "node",
  external: Object.keys(manifest.dependencies).filter((name) => name !== "better-sqlite3"),
  plugins: [sqliteBinary],
  resolve: { conditionNames: ["@belay/source", "import", "node", "default"], mainFields: ["module", "main"] },
  preserveEntrySignatures: "allow-extension",
};

// Node reads and checks the whole text at each start, and ASCII at half the cost.
const minify = { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } };

export const hookBundle: RolldownOptions = {
  ...fromSource,
  input: "src/start-hook.ts",
  output: {
    dir: "dist/hook",
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
    minify,
  },
};

/**
 * Three bundles: the small file that chooses between the other two; the hook, so that what every event needs is one
 * small file; and the program, with what every command needs in one file and the rest loaded on use.
 */
export default defineConfig([
  {
    ...fromSource,
    input: "src/program.ts",
    plugins: [sqliteBinary, bundledLicences],
    output: { dir: "dist", cleanDir: true, minify, codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] } },
  },
  {
    ...fromSource,
    input: "src/belay.ts",
    external: ["./program.ts"],
    output: { dir: "dist", paths: (id) => id.replace(/^.*program\.ts$/, "./program.js") },
  },
  hookBundle,
]);
