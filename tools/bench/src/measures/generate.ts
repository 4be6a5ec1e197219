import path from "node:path";
import { listProviders, workspaceRoot } from "@pulumi-builders/workspace";
import { ratio, type Result } from "../result";
import { tscCommand } from "../tsc";
import { compareUsage } from "../usage";

export function* generateProviders(scratch: string): Iterable<Result> {
  const cli = path.join(workspaceRoot, "packages/cli/dist/main.js");
  for (const { name, sdkName } of listProviders()) {
    const [generator, tsc] = compareUsage([
      { args: [cli, "generate", sdkName, "--out", name], cwd: scratch },
      tscCommand(scratch, `export * as sdk from "${sdkName}";`, true),
    ]);
    yield ratio(`generating ${name} against loading its SDK: CPU time`, 1.5, generator.seconds, tsc.seconds, "s");
    yield ratio(`generating ${name} against 1 GB: memory`, 1, generator.megabytes, 1000, "MB");
  }
}
