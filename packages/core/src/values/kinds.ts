import { types } from "node:util";
import type { Output } from "@pulumi/pulumi";

/** An Input whose value is not there yet. */
export type Lazy = Promise<unknown> | Output<unknown>;

export type Dictionary = Record<string, unknown>;

/** What builders and their fields answer `true` to, in every copy of core. */
export const builderBrand = "__pulumiBuilder";

export function isLiteral(value: unknown): value is Dictionary {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Neither an array nor an object literal. Most values are one of those, and looking for flags on them is slow. */
function isInstance(value: unknown): value is Dictionary {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  return Object.getPrototypeOf(value) !== Object.prototype;
}

// Pulumi marks its own objects with flags, so that several copies of it can meet.
function isFlagged(value: unknown, flag: string): boolean {
  return isInstance(value) && value[flag] === true;
}

export function isOutput(value: unknown): value is Output<unknown> {
  return isInstance(value) && value["__pulumiOutput"] === true;
}

export function isLazy(value: unknown): value is Lazy {
  return isInstance(value) && (value["__pulumiOutput"] === true || types.isPromise(value));
}

export function isResource(value: unknown): boolean {
  return isFlagged(value, "__pulumiResource");
}

export function isUnknown(value: unknown): boolean {
  return isFlagged(value, "__pulumiUnknown");
}

/** A builder, or a field of one that was not called. */
export function isBuilder(value: unknown): boolean {
  return typeof value === "function" ? builderBrand in value : isFlagged(value, builderBrand);
}

export function isBlock(value: unknown): value is (builder: unknown) => unknown {
  return typeof value === "function" && !(builderBrand in value);
}

/** An object that Pulumi sends key by key: not a list, an Input, a resource or an asset. */
export function isDictionary(value: unknown): value is Dictionary {
  if (typeof value !== "object" || value === null) return false;
  if (isLiteral(value)) return true;
  return !(
    Array.isArray(value) ||
    isLazy(value) ||
    isResource(value) ||
    isUnknown(value) ||
    isFlagged(value, "__pulumiAsset") ||
    isFlagged(value, "__pulumiArchive")
  );
}

/** Assigns as `=` does, except that `__proto__` is an ordinary key. */
export function assign(target: Dictionary, key: string, value: unknown): void {
  if (key !== "__proto__") target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Names a value's kind for an error, without giving the value away. */
export function describe(value: unknown): string {
  if (value === undefined || value === null) return String(value);
  if (isBuilder(value)) return "a builder";
  if (isOutput(value)) return "an Output";
  if (isLazy(value)) return "a Promise";
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
