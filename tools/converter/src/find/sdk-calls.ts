import { qualifiedName, type Invoke, type Resource, type Sdk } from "@pulumi-builders/generator";
import ts from "typescript";
import type { Builders } from "../project/sdks";
import type { ImportedCall } from "./calls";

/** A call that makes one of an SDK's resources, or runs one of its invokes. */
export interface SdkCall extends ImportedCall {
  readonly sdk: Sdk;
  readonly builders: Builders;
  readonly module: string;
  /** How notes name it: `s3.Bucket`. */
  readonly label: string;
  /** Missing for a class that has no builder. */
  readonly callee: Resource | Invoke | undefined;
}

/** Reads each SDK once, and of it only the modules that some call may use. */
export function readCalledSdks(calls: readonly ImportedCall[]): Map<Builders, Sdk> {
  const wanted = new Map<Builders, Set<string>>();
  for (const { from, modules } of calls) {
    if (from.builders) wanted.set(from.builders, new Set([...(wanted.get(from.builders) ?? []), ...modules]));
  }
  return new Map([...wanted].map(([builders, modules]) => [builders, builders.read([...modules])]));
}

export function findSdkCalls(calls: readonly ImportedCall[], sdks: ReadonlyMap<Builders, Sdk>): SdkCall[] {
  return calls.flatMap((call): SdkCall[] => {
    const { builders } = call.from;
    if (builders === undefined) return [];
    const sdk = sdks.get(builders)!;
    const isNew = ts.isNewExpression(call.node);
    const candidates = call.modules.map((path): SdkCall => {
      const module = sdk.modules.find((candidate) => candidate.path === path);
      const callee = isNew
        ? module?.resources.find(({ className }) => className === call.member)
        : module?.invokes.find(({ name }) => name === call.member);
      return { ...call, sdk, builders, module: path, label: qualifiedName(path, call.member), callee };
    });
    const found = candidates.find(({ callee }) => callee !== undefined) ?? (isNew ? candidates[0] : undefined);
    return found ? [found] : [];
  });
}
