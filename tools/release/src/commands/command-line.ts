import { GeneratorError } from "@pulumi-builders/generator";
import { listProviders, ProviderError, type Provider } from "@pulumi-builders/workspace";
import type { Command } from "commander";
import { ReleaseError } from "../error";

export function runCommand(command: Command): void {
  try {
    command.parse();
  } catch (error) {
    if (![ReleaseError, GeneratorError, ProviderError].some((known) => error instanceof known)) throw error;
    command.error(`error: ${(error as Error).message}`);
  }
}

export function providerNamed(name: string): Provider {
  const providers = listProviders();
  const found = providers.find((provider) => provider.name === name);
  if (found !== undefined) return found;
  throw new ReleaseError(`There is no provider "${name}". There are ${providers.map((p) => p.name).join(", ")}.`);
}
