import type { Command } from "commander";
import { RenderError } from "./error";
import { formatText } from "./format";
import { readProject } from "./project";
import { runProgram } from "./run";
import { shown } from "./settings-file";
import { readStack } from "./stack";

interface RenderOptions {
  readonly stack?: string;
  readonly json?: boolean;
  readonly showSecrets?: boolean;
}

const help = `
This runs the project's code, with your permissions, as a preview of a new stack.
It needs no Pulumi CLI, plugin or account. Encrypted config gets a stand-in value.

Example:
  $ pulumi-builders render --stack dev > before.txt
  $ pulumi-builders convert index.ts --write
  $ pulumi-builders render --stack dev | diff before.txt -`;

export function addRenderCommand(program: Command): void {
  program
    .command("render")
    .summary("run a Pulumi program with no cloud, and print its resources")
    .description("Run a Pulumi program and its transforms with no cloud, and print its resources in a stable order.")
    .argument("[project]", "the project's folder, or its main file", ".")
    .option("--stack <name>", "the stack whose config to use; needed if the project has several")
    .option("--json", "print JSON")
    .option("--show-secrets", "print the values of secrets, and the args of invokes")
    .addHelpText("after", help)
    .action((location: string, options: RenderOptions) => {
      try {
        print(render(location, options));
      } catch (error) {
        if (!(error instanceof RenderError)) throw error;
        console.error(`error: ${error.message}`);
        process.exitCode = 1;
      }
    });
}

function render(location: string, { stack: wanted, json = false, showSecrets = false }: RenderOptions): string {
  const project = readProject(location);
  const stack = readStack(project, wanted);
  if (stack.hasEnvironment) {
    console.error(`warning: the environments in ${shown(stack.file)} are not opened, so their config is missing.`);
  }
  const rendered = runProgram(project, stack, showSecrets);
  return json ? `${JSON.stringify(rendered, undefined, 2)}\n` : formatText(rendered, showSecrets);
}

function print(text: string): void {
  // A reader such as `head` may stop early.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  process.stdout.write(text);
}
