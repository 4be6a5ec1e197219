import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { howToSet, resolveConfig, standInPrefix } from "./config";
import { RenderError } from "./error";
import { outcomeDescriptor, type Failure, type Job, type Outcome, type Rendered } from "./job";
import type { Project } from "./project";
import { shown } from "./settings-file";
import type { Stack } from "./stack";

/** Previews the program in a process of its own, which prints to our standard error. */
export function runProgram(project: Project, stack: Stack, showSecrets: boolean): Rendered {
  const isFolder = statSync(project.main).isDirectory();
  const cwd = isFolder ? project.main : path.dirname(project.main);
  const job: Job = {
    project: project.name,
    stack: stack.name,
    rootDirectory: path.dirname(project.file),
    config: resolveConfig(project, stack, process.env["PULUMI_CONFIG"]),
    entry: isFolder ? "." : path.basename(project.main),
    showSecrets,
  };
  checkSdk(cwd);

  const script = path.join(__dirname, "render-child.js");
  const { error, output, status, signal } = spawnSync(process.execPath, [...project.nodeArguments, script], {
    cwd,
    env: {
      ...process.env,
      PULUMI_NODEJS_TYPESCRIPT: String(project.typescript),
      ...(project.tsconfig && { PULUMI_NODEJS_TSCONFIG_PATH: project.tsconfig }),
    },
    input: JSON.stringify(job),
    stdio: ["pipe", 2, 2, "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const text = output?.[outcomeDescriptor];
  if (!text) {
    const how = signal ?? (status === null ? error?.message : `exit code ${status}`);
    throw new RenderError(`The program ended before it had finished (${how}).`);
  }
  const outcome = JSON.parse(text) as Outcome;
  if ("failure" in outcome) throw new RenderError(explain(outcome.failure, stack));
  return outcome.rendered;
}

function checkSdk(folder: string): void {
  try {
    createRequire(path.join(folder, "index.js")).resolve("@pulumi/pulumi");
  } catch {
    throw new RenderError(`@pulumi/pulumi is not installed in ${shown(folder)}. Install the project's dependencies.`);
  }
}

function explain({ text, missingConfig, invoked }: Failure, stack: Stack): string {
  if (missingConfig !== undefined) return howToSet(missingConfig.key, missingConfig.secret, stack);
  if (text.includes(standInPrefix)) {
    return `${text}\nEncrypted config has a stand-in here. Declare the key's type in Pulumi.yaml, or give it a value in PULUMI_CONFIG.`;
  }
  if (invoked.length === 0) return text;
  return `${text}\nNo provider runs here, so these invokes returned only their args: ${invoked.join(", ")}.`;
}
