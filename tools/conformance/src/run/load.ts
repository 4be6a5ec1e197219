import { createRequire } from "node:module";
import path from "node:path";
import type { Sdk } from "@pulumi-builders/generator";
import { workspaceRoot } from "@pulumi-builders/workspace";
import { transformSync } from "esbuild";
import { watchSdk } from "./expectations";
import { standIn, standInModule, type Expected } from "./stand-ins";

const requireInstalled = createRequire(path.join(workspaceRoot, "package.json"));

/** Every other global, `process` and `fetch` among them, is a stand-in. */
const realGlobals = /^(undefined|Array|Boolean|Buffer|Error|JSON|Math|Number|Object|Promise|String|Symbol)$/;

type Body = (require: (specifier: string) => unknown, module: { exports: unknown }, exports: unknown) => void;

/** Turns a program into a function that runs it. It can load only Pulumi, this SDK and its builders. */
export function loadProgram(code: string, sdk: Sdk): (expected: Expected) => unknown {
  const script = transformSync(code, { loader: "ts", format: "cjs", logLevel: "silent" }).code;
  const inScope = new Function("scope", `with (scope) return function (require, module, exports) {${script}\n}`);

  return (expected) => {
    const scope = new Proxy(
      {},
      {
        has: (_, name) => !realGlobals.test(String(name)),
        get: (_, name) => (typeof name === "string" ? standIn(name, expected) : undefined),
      },
    );
    const load = (specifier: string): unknown => {
      if (/^(@pulumi-builders\/|@pulumi\/pulumi\b)/.test(specifier)) return requireInstalled(specifier);
      const exports = `${specifier}/`.startsWith(`${sdk.name}/`)
        ? watchSdk(requireInstalled(specifier), specifier.slice(sdk.name.length + 1), sdk, expected)
        : standInModule(specifier, expected);
      // `import * as` copies a module's own keys, which a proxy can't list, and keeps its prototype.
      return Object.create(exports);
    };
    const module = { exports: {} as unknown };
    (inScope(scope) as Body)(load, module, module.exports);
    return typeof module.exports === "function" ? module.exports() : undefined;
  };
}
