import * as pulumi from "@pulumi/pulumi";
import { nameOf, unknownName, type Place } from "../schema/place";
import type { Dictionary } from "../values/kinds";
import { isNearMiss, optionNames } from "./options";

/**
 * Warns of a top-level key that was likely meant to have an effect. The SDK's constructors ignore the keys that they
 * don't know, and programs rely on that when they spread wider objects, so it is no error.
 */
export function warnOfStrayKeys(args: Dictionary, { parent, type, subject }: Place): void {
  if (parent !== undefined || type.kind !== "object") return;
  const { fields, open } = type.shape();
  for (const [key, value] of Object.entries(args)) {
    if (open || value === undefined || fields.has(key)) continue;
    if (optionNames.includes(key) && subject.kind !== "invoke") {
      void pulumi.log.warn(
        `${nameOf(subject)}: "${key}" is a resource option, and has no effect among args. Use $options.`,
      );
    } else if (isNearMiss(key, fields.keys())) {
      void pulumi.log.warn(`${nameOf(subject)}: ${unknownName(key, fields.keys())}`);
    }
  }
}
