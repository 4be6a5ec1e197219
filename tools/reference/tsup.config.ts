import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { buildSync } from "esbuild";
import { defineConfig } from "tsup";

// Not a module, because a browser loads none from a file:// address.
const bundle = (entry: string): string =>
  buildSync({
    entryPoints: [entry],
    bundle: true,
    external: ["icon.svg"],
    minify: true,
    target: "es2022",
    write: false,
  }).outputFiles[0]!.text;

// Every site holds a copy of uFuzzy, so it holds its licence too.
const uFuzzy = createRequire(path.resolve("package.json")).resolve("@leeoniya/ufuzzy");
const licence = `/*! Includes uFuzzy.\n\n${readFileSync(path.join(uFuzzy, "../../LICENSE"), "utf8")}*/\n`;

// What the browser loads goes in as strings, so that it comes along wherever this package is bundled.
const assets = {
  "site.js": licence + bundle("browser/main.ts"),
  "site.css": bundle("browser/site.css"),
  "icon.svg": readFileSync("browser/icon.svg", "utf8"),
};

export default defineConfig({
  entry: ["src/site/assets.ts"],
  format: "cjs",
  target: "node20",
  define: { BUNDLED_ASSETS: JSON.stringify(assets) },
  clean: true,
  silent: true,
});
