import { mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { NodeCommand } from "./usage";

/** The command that type-checks `program` with the options of Pulumi's TypeScript template. */
export function tscCommand(scratch: string, program: string, skipLibCheck: boolean): NodeCommand {
  const cwd = mkdtempSync(path.join(scratch, "program-"));
  const compilerOptions = {
    strict: true,
    target: "es2020",
    module: "nodenext",
    types: ["node"],
    noEmit: true,
    skipLibCheck,
  };
  writeFileSync(path.join(cwd, "index.ts"), program);
  writeFileSync(path.join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["index.ts"] }));
  return { args: ["--max-old-space-size=8192", require.resolve("typescript/bin/tsc")], cwd };
}
