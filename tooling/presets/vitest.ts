import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Tests import our packages from source. Only those that start the `belay` command need a build. */
export default defineConfig({
  root: at("../.."),
  resolve: { alias: { "#testing": at("../testing/index.ts") } },
  ssr: { resolve: { conditions: ["@belay/source", "node"] } },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "tooling/**/*.test.ts"],
    exclude: ["**/node_modules", "tooling/host-tests", "tooling/release-tests"],
    setupFiles: [at("../testing/seed.ts")],
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
