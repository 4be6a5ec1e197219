// The options that a set's rules change, and those that a block has read.
import type * as pulumi from "@pulumi/pulumi";
import { isLiteral } from "../values/kinds";

export function changedOptions(changes: readonly pulumi.ResourceOptions[], before: pulumi.ResourceOptions): string[] {
  const given = changes.flatMap((change) => Object.entries(change));
  return [...new Set(given.filter(([name, value]) => isNew(value, Reflect.get(before, name))).map(([name]) => name))];
}

/** Options merge: lists are joined, and so are the entries of objects. */
function isNew(value: unknown, old: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => ![old].flat().includes(item));
  if (!isLiteral(value)) return value !== old;
  return Object.entries(value).some(([key, entry]) => isNew(entry, isLiteral(old) ? old[key] : undefined));
}

export interface Watched {
  readonly view: pulumi.ResourceOptions;
  /** Whether these change an option that has been read through the view. */
  isOutdatedBy(changes: readonly pulumi.ResourceOptions[]): boolean;
}

export function watchOptions(opts: pulumi.ResourceOptions): Watched {
  const read = new Set<string | symbol>();
  // A copy also tells which options are unset.
  let isCopied = false;
  return {
    view: new Proxy(opts, {
      get: (target, name) => (read.add(name), Reflect.get(target, name)),
      has: (target, name) => (read.add(name), Reflect.has(target, name)),
      ownKeys: (target) => ((isCopied = true), Reflect.ownKeys(target)),
    }),
    isOutdatedBy: (changes) => changedOptions(changes, opts).some((name) => isCopied || read.has(name)),
  };
}
