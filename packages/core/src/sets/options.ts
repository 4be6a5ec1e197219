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

/** What a block has read of the options that it got. It is plain data, because each rule keeps one for each resource. */
export interface Reading {
  readonly opts: pulumi.ResourceOptions;
  readonly names: (string | symbol)[];
}

/** A copy also tells which options are unset, so it reads them all. */
const all = Symbol("all");

/** The options, with each read noted. */
export function watchOptions({ opts, names }: Reading): pulumi.ResourceOptions {
  return new Proxy(opts, {
    get: (target, name) => (names.push(name), Reflect.get(target, name)),
    has: (target, name) => (names.push(name), Reflect.has(target, name)),
    getOwnPropertyDescriptor: (target, name) => (names.push(name), Reflect.getOwnPropertyDescriptor(target, name)),
    ownKeys: (target) => (names.push(all), Reflect.ownKeys(target)),
  });
}

export function isOutdated({ opts, names }: Reading, changes: readonly pulumi.ResourceOptions[]): boolean {
  return changedOptions(changes, opts).some((name) => names.includes(all) || names.includes(name));
}
