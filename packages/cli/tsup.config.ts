import { defineConfig } from "tsup";

/**
 * TypeScript exports its 2,000 names through getters, which V8 neither caches nor inlines. Reading each name once,
 * and not at each `ts.isIdentifier(node)`, saves a tenth of the time that generating takes.
 */
function readTypeScriptOnce(code: string): { code: string } {
  const names = new Set<string>();
  const body = code
    .replaceAll(/__toESM\d*\((require\("typescript"\))\)/g, "{ default: $1 }")
    .replaceAll(/\bimport_typescript\d*\.default\.(\w+)/g, (_, name: string) => {
      names.add(name);
      return `ts$${name}`;
    });
  const constants = `const { ${[...names].map((name) => `${name}: ts$${name}`).join(", ")} } = require("typescript");`;
  return { code: body.replace('"use strict";', () => `"use strict";\n${constants}`) };
}

// The workspace's private tools are dev dependencies, so they are bundled. What they import must be a dependency here.
export default defineConfig([
  {
    entry: ["src/main.ts"],
    format: "cjs",
    target: "node20",
    clean: ["!render-child.js"],
    silent: true,
    plugins: [{ name: "read-typescript-once", renderChunk: readTypeScriptOnce }],
  },
  // Runs in a user's project, on that project's Pulumi, wherever the command is installed.
  {
    entry: { "render-child": "src/render/child.ts" },
    format: "cjs",
    target: "node20",
    silent: true,
    external: ["@pulumi/pulumi"],
    banner: { js: `"use strict";\nrequire = require("node:module").createRequire(process.cwd() + "/");` },
  },
]);
