import { defineConfig } from "vitest/config";
import preset from "../presets/vitest.ts";

export default defineConfig({
  ...preset,
  test: {
    include: ["tooling/release-tests/*.test.ts"],
    globalSetup: "tooling/release-tests/pack.ts",
    maxWorkers: "100%",
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
