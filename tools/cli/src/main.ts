#!/usr/bin/env node
import { GeneratorError } from "@pulumi-builders/generator";
import { Command } from "commander";
import { description, version } from "../package.json";

const program = new Command("pulumi-builders").description(description).version(version).showHelpAfterError();

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof GeneratorError ? `error: ${error.message}` : error);
  process.exitCode = 1;
});
