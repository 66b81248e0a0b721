import { defineConfig, type Plugin } from "rolldown";
import manifest from "./package.json" with { type: "json" };

/** The driver's fifteen small files are bundled, and look for its binary where the driver is installed. */
const sqliteBinary: Plugin = {
  name: "sqlite-binary",
  transform: {
    filter: { id: /better-sqlite3[/\\]lib[/\\]binding\.js$/ },
    handler: (code) => code.replaceAll("__dirname", 'path.dirname(require.resolve("better-sqlite3"))'),
  },
};

/**
 * The hook is bundled apart from the other commands, so that what every event needs is one small file. esbuild
 * cannot make that file: it loads all that a package's index exports, if any lazy import uses it.
 */
export default defineConfig({
  input: "src/start-hook.ts",
  platform: "node",
  external: Object.keys(manifest.dependencies).filter((name) => name !== "better-sqlite3"),
  plugins: [sqliteBinary],
  resolve: { conditionNames: ["@belay/source", "import", "node", "default"], mainFields: ["module", "main"] },
  preserveEntrySignatures: "allow-extension",
  output: {
    dir: "dist/hook",
    cleanDir: true,
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
    // Node reads and checks the whole text at each start, and ASCII at half the cost.
    minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
  },
});
