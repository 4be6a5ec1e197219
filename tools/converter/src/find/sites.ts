import { qualifiedName, type Invoke, type Resource, type Sdk } from "@pulumi-builders/generator";
import ts from "typescript";
import type { ImportedCall } from "./calls";

/** A call that makes one of an SDK's resources, or runs one of its invokes. */
export interface Site extends ImportedCall {
  readonly sdk: Sdk;
  readonly module: string;
  /** How notes name it: `s3.Bucket`. */
  readonly label: string;
  /** Missing for a class that has no builder. */
  readonly target: Resource | Invoke | undefined;
}

export function findSites(calls: readonly ImportedCall[], sdks: readonly Sdk[]): Site[] {
  return calls.flatMap((call): Site[] => {
    const sdk = sdks.find(({ name }) => name === call.packageName);
    if (sdk === undefined) return [];
    const isNew = ts.isNewExpression(call.node);
    const candidates = call.modules.map((path): Site => {
      const module = sdk.modules.find((candidate) => candidate.path === path);
      const target = isNew
        ? module?.resources.find(({ className }) => className === call.member)
        : module?.invokes.find(({ name }) => name === call.member);
      return { ...call, sdk, module: path, label: qualifiedName(path, call.member), target };
    });
    const found = candidates.find(({ target }) => target !== undefined) ?? (isNew ? candidates[0] : undefined);
    return found ? [found] : [];
  });
}
