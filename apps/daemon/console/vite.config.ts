import { defaultClientConditions, defineConfig } from "vite";

/** The daemon and the command each build this into their own `dist/console`, with `--outDir`. */
export default defineConfig({
  base: "./",
  logLevel: "warn",
  resolve: { conditions: ["@belay/source", ...defaultClientConditions] },
  // The page's security policy allows no `data:` address.
  build: { assetsInlineLimit: 0, emptyOutDir: true, license: { fileName: "licenses.md" } },
});
