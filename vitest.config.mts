import { defineConfig } from "vitest/config";

// Built packages are loaded by Node, as users load them.
const shared = { server: { deps: { external: [/\/dist\//] } } };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...shared,
          name: "unit",
          include: ["{packages,tools}/*/test/**/*.test.ts", "test/**/*.test.ts"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      { test: { ...shared, name: "e2e", include: ["e2e/**/*.test.ts"], testTimeout: 900_000, hookTimeout: 900_000 } },
    ],
  },
});
