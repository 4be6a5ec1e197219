import { qualifiedName, type Sdk } from "@pulumi-builders/generator";
import type { Program } from "./program";

/** The distinct example programs in an SDK's comments, each named after the first member that has it. */
export function examplesOf(sdk: Sdk, provider: string): Program[] {
  const programs = new Map<string, Program>();
  for (const { path, resources, invokes } of sdk.modules) {
    for (const member of [...resources, ...invokes]) {
      const name = qualifiedName(path, "className" in member ? member.className : member.name);
      for (const [index, { code }] of member.docs.examples.entries()) {
        if (!programs.has(code)) programs.set(code, { id: `${provider} ${name} #${index + 1}`, code });
      }
    }
  }
  return [...programs.values()];
}
