import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { workspaceRoot } from "@pulumi-builders/workspace";
import { manyResources } from "../programs/many-resources";
import { webService } from "../programs/web-service";
import { ratio, type Result } from "../result";
import { tscCommand } from "../tsc";
import { compareUsage, type NodeCommand } from "../usage";

const cli = path.join(workspaceRoot, "packages/cli/dist/main.js");

export function* checkConvertedProgram(scratch: string): Iterable<Result> {
  for (const skipLibCheck of [true, false]) {
    const converted = tscCommand(scratch, webService, skipLibCheck);
    execFileSync(process.execPath, [cli, "convert", "index.ts", "--write"], { cwd: converted.cwd, stdio: "pipe" });
    const [after, before] = compareUsage([converted, tscCommand(scratch, webService, skipLibCheck)]);
    const label = `an aws program after convert against before, ${skipLibCheck ? "own" : "all"} files: CPU time`;
    yield ratio(label, 0.75, after.seconds, before.seconds, "s");
  }
}

export function* convertManyResources(scratch: string): Iterable<Result> {
  const converting = (count: number): NodeCommand => {
    // The last call gets a note, whose place in the new file has to be found.
    const program = `${manyResources(count, "literals")}\nnew s3.Bucket("last", { ...{} });\n`;
    const { cwd } = tscCommand(scratch, program, true);
    writeFileSync(path.join(cwd, "original.txt"), program);
    // The workspace's Prettier would be most of the work.
    writeFileSync(path.join(cwd, ".prettierignore"), "index.ts");
    writeFileSync(path.join(cwd, "restore.cjs"), 'require("node:fs").copyFileSync("original.txt", "index.ts");');
    return { args: ["--require", "./restore.cjs", cli, "convert", "index.ts", "--write"], cwd };
  };
  const [many, few] = compareUsage([converting(2000), converting(200)]);
  yield ratio("converting 2,000 resources against 200: CPU time", 15, many.seconds, few.seconds, "s");
}
