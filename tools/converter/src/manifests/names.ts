// What Pulumi calls an object.
import type { Findings } from "./findings";
import type { KubernetesObject } from "./objects";

/** `namespace/name`, whatever else is converted with it, so that programs from several files can share a stack. */
export function createNamer({ problems }: Findings): (object: KubernetesObject) => string {
  const places = new Map<string, string>();
  const counts = new Map<string, number>();
  return ({ document, offset, group, kind, metadata: { name, generateName, namespace } }) => {
    const place = document.source.placeAt(offset);
    if (!name && !generateName) problems.add(`${place}: this ${kind} has no metadata.name.`);
    const full = [namespace, name || generateName].filter((part) => typeof part === "string" && part !== "").join("/");
    const identity = JSON.stringify([group, kind, full]);
    if (name && places.has(identity))
      problems.add(`${place}: this ${kind} is also at ${places.get(identity)}. Keep one.`);
    else if (name) places.set(identity, place);

    // `::` separates the parts of a URN, and no object's name has a `%`.
    const wanted = (name ? full : full.replace(/-$/, "")).replaceAll(/:(?=:)/g, "%3A");
    const key = JSON.stringify([group, kind, wanted]);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count === 1 ? wanted : `${wanted}/${count}`;
  };
}
