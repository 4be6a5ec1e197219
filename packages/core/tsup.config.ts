import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts", "src/abi/v1.ts"],
  format: "cjs",
  target: "node20",
  // Both entries must export the same BuilderError class.
  splitting: true,
  // Makes Rollup turn the chunks into CommonJS. The default, Sucrase, rewrites `?.` and `??` as slow calls.
  treeshake: true,
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  clean: true,
  silent: true,
});
