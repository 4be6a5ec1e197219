import { distance } from "fastest-levenshtein";
import { errorAt, unknownName } from "../schema/place";
import { describe, isDictionary, isNothing, mapValues } from "../values/kinds";
import { keysOf } from "../values/snapshot";
import { expectArguments, type Recorder } from "./slot";

/** Pulumi's resource options. It has no list of them at run time. */
export const optionNames: readonly string[] = `additionalSecretOutputs aliases customTimeouts deleteBeforeReplace
  deletedWith dependsOn envVarMappings hideDiffs hooks id ignoreChanges import parent pluginDownloadURL protect provider
  providers replaceOnChanges replaceWith replacementTrigger retainOnDelete stateMigrations transformations transforms
  urn version`.split(/\s+/);

/** Whether `key` looks like a slip of the pen for one of `names`. */
export function isNearMiss(key: string, names: Iterable<string>): boolean {
  const tolerance = Math.min(2, Math.floor(key.length / 3));
  return [...names].some((name) => distance(key.toLowerCase(), name.toLowerCase()) <= tolerance);
}

export const recordOptions: Recorder = ({ place, emit }, args) => {
  const { kind } = place.subject;
  if (place.parent !== undefined || place.document !== undefined || (kind !== "resource" && kind !== "rule")) {
    throw errorAt(place, "only a resource's own builder has $options. Args can't carry options.");
  }
  expectArguments(place, args, 1, "$options takes resource options");
  const [options] = args;
  if (isNothing(options)) return;
  if (!isDictionary(options)) throw errorAt(place, `$options takes resource options, but got ${describe(options)}.`);
  // Any other name may be an option of a later Pulumi.
  const typo = keysOf(options, place).find((key) => !optionNames.includes(key) && isNearMiss(key, optionNames));
  if (typo !== undefined) throw errorAt(place, `$options: ${unknownName(typo, optionNames)}`);
  // `mergeOptions` would let an `undefined` take away the resource's own `protect` or `provider`.
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  emit({ kind: "options", options: mapValues(given, (value) => (Array.isArray(value) ? [...value] : value)) });
};
