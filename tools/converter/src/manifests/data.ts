// A manifest once it is checked: just what is to be sent, under the SDK's names.
import type { Field, Shape } from "@pulumi-builders/generator";

export type Data = Scalar | ListData | MappingData;

export interface Scalar {
  readonly kind: "scalar";
  readonly value: string | number | boolean | null;
}

export interface ListData {
  readonly kind: "list";
  readonly entries: readonly Entry[];
}

export interface MappingData {
  readonly kind: "mapping";
  readonly entries: readonly KeyedEntry[];
  /** Missing for a map, and for what has no type. */
  readonly shape?: Shape;
}

/** A list's item, a mapping's entry or a whole object. An alias makes several from one place. */
export interface Entry {
  readonly offset: number;
  readonly data: Data;
  /** As line comments. An empty one is an empty line. */
  readonly comments: { readonly above: string[]; readonly beside: string[]; readonly below: string[]; spaced: boolean };
}

export interface KeyedEntry extends Entry {
  readonly key: string;
  /** Missing for a free-form key. */
  readonly field?: Field | undefined;
}

export function entryAt(offset: number, data: Data): Entry {
  return { offset, data, comments: { above: [], beside: [], below: [], spaced: false } };
}
