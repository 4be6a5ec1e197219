import type { Instance } from "./sdk";
import { setImmediate } from "./timers";

/** The program's resource objects, each with its URN if the engine has answered it. */
export type Instances = ReadonlyMap<Instance, string | undefined>;

export async function findInstances(stack: Instance | undefined): Promise<Instances> {
  const instances = new Map<Instance, string | undefined>();
  const visit = (instance: Instance): void => {
    instances.set(instance, undefined);
    // A constructor that has thrown leaves an object without a URN.
    instance.urn?.promise().then(
      (urn) => instances.set(instance, urn),
      () => {},
    );
    instance.__childResources?.forEach(visit);
  };
  stack?.__childResources?.forEach(visit);
  await setImmediate();
  return instances;
}

/** `finished` are the URNs whose outputs are registered. */
export function neverSettledError(instances: Instances, finished: ReadonlySet<string>): Error {
  const waiting = [...instances].flatMap(([instance, urn]) => {
    const label = `${instance.__pulumiType} ${JSON.stringify(instance.__name)}`;
    if (urn === undefined) return instance.urn === undefined ? [] : [label];
    return instance.__pulumiComponentResource && !instance.__remote && !finished.has(urn)
      ? [`${label} (its outputs)`]
      : [];
  });
  const cause = "a Promise or an Output that never resolves";
  return new Error(
    waiting.length === 0
      ? `The program never settled. No resource is waiting, so the program itself, its outputs or an invoke waits for ${cause}.`
      : `The program never settled. These wait for ${cause}, or for each other:\n  ${waiting.join("\n  ")}`,
  );
}
