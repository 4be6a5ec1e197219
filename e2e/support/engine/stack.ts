import { readFileSync } from "node:fs";
import path from "node:path";
import { LocalWorkspace, type Stack } from "@pulumi/pulumi/automation";
import { unknownValue } from "@pulumi/pulumi/runtime";
import { vi } from "vitest";
import { requireProgram } from "../programs";
import { prepareEngine } from "./environment";

const projectName = "e2e";

/** What the engine holds about a resource, with the names of resources in place of their URNs. */
export interface Recorded {
  readonly inputs: Record<string, any>;
  readonly dependencies: string[];
  readonly propertyDependencies: Record<string, string[]>;
  readonly protect: boolean;
  readonly [option: string]: unknown;
}

export type Resources = Record<string, Recorded>;

export async function useEngine(folder: string): Promise<void> {
  for (const [name, value] of Object.entries(prepareEngine(folder))) vi.stubEnv(name, value);
  await requireProgram("pulumi", ["version"], "pulumi-core");
}

/** A new stack of the project in `workDir`. An operation runs that project, unless it is given an inline program. */
export function createStack(workDir: string, stackName: string, envVars: Record<string, string> = {}): Promise<Stack> {
  const projectSettings = { name: projectName, runtime: "nodejs" } as const;
  return LocalWorkspace.createStack({ stackName, workDir }, { projectSettings, envVars });
}

/** The state as the backend in `folder` stores it. */
export function stateFile(folder: string, { name }: Stack): string {
  return readFileSync(path.join(folder, ".pulumi/stacks", projectName, `${name}.json`), "utf8");
}

/** The deployed resources. A secret shows as `{ secret: value }`. */
export async function deployed(stack: Stack): Promise<Resources> {
  const { deployment } = await stack.exportStack();
  return Object.fromEntries((deployment.resources ?? []).map((state: any) => [nameOf(state.urn), toRecorded(state)]));
}

/** The resources that a saved plan would create. Its secrets are encrypted, so each shows as `"secret"`. */
export function readPlan(plan: string): Resources {
  const { resourcePlans } = JSON.parse(readFileSync(plan, "utf8"));
  return Object.fromEntries(
    Object.entries<any>(resourcePlans).map(([urn, { goal }]) => [
      nameOf(urn),
      toRecorded({ ...goal, inputs: goal.inputDiff.adds }),
    ]),
  );
}

function nameOf(urn: string): string {
  return urn.split("::").at(-1)!;
}

function toRecorded(resource: any): Recorded {
  const names = (urns: string[] | null | undefined): string[] => (urns ?? []).map(nameOf).toSorted();
  const { type, provider, retainOnDelete, additionalSecretOutputs, customTimeouts, ignoreChanges } = resource;
  return {
    inputs: JSON.parse(JSON.stringify(resource.inputs ?? {}), showSpecial),
    dependencies: names(resource.dependencies),
    propertyDependencies: Object.fromEntries(
      Object.entries<string[] | null>(resource.propertyDependencies ?? {})
        .filter(([, urns]) => urns?.length)
        .map(([field, urns]) => [field, names(urns)]),
    ),
    protect: resource.protect ?? false,
    type,
    provider,
    retainOnDelete,
    additionalSecretOutputs,
    customTimeouts,
    ignoreChanges,
    deleteBeforeReplace: resource.deleteBeforeReplace,
    deletedWith: resource.deletedWith,
    importID: resource.importID,
  };
}

function showSpecial(_key: string, value: any): unknown {
  if (value === unknownValue) return "unknown";
  if (value?.ciphertext !== undefined) return "secret";
  return value?.plaintext === undefined ? value : { secret: JSON.parse(value.plaintext, showSpecial) };
}
