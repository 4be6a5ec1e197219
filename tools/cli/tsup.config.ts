import { defineConfig } from "tsup";

// The workspace's private tools are dev dependencies, so they are bundled. What they import must be a dependency here.
export default defineConfig({ entry: ["src/main.ts"], format: "cjs", target: "node20", clean: true, silent: true });
