import { readFileSync } from "node:fs";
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

// What the browser loads goes in as strings, so that it comes along wherever this package is bundled.
const assets = {
  "site.js": bundle("browser/main.ts"),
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
