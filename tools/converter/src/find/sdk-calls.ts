import { qualifiedName, type Invoke, type Resource, type Sdk } from "@pulumi-builders/generator";
import ts from "typescript";
import type { ImportedCall } from "./calls";

/** A call that makes one of an SDK's resources, or runs one of its invokes. */
export interface SdkCall extends ImportedCall {
  readonly sdk: Sdk;
  readonly module: string;
  /** How notes name it: `s3.Bucket`. */
  readonly label: string;
  /** Missing for a class that has no builder. */
  readonly callee: Resource | Invoke | undefined;
}

export function findSdkCalls(calls: readonly ImportedCall[], sdks: readonly Sdk[]): SdkCall[] {
  return calls.flatMap((call): SdkCall[] => {
    const sdk = sdks.find(({ name }) => name === call.packageName);
    if (sdk === undefined) return [];
    const isNew = ts.isNewExpression(call.node);
    const candidates = call.modules.map((path): SdkCall => {
      const module = sdk.modules.find((candidate) => candidate.path === path);
      const callee = isNew
        ? module?.resources.find(({ className }) => className === call.member)
        : module?.invokes.find(({ name }) => name === call.member);
      return { ...call, sdk, module: path, label: qualifiedName(path, call.member), callee };
    });
    const found = candidates.find(({ callee }) => callee !== undefined) ?? (isNew ? candidates[0] : undefined);
    return found ? [found] : [];
  });
}
