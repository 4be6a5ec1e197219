import type { Input as PulumiInput, OutputInstance } from "@pulumi/pulumi";

// An alias, because the bundled declarations would make a re-export look like a value.
export type Input<T> = PulumiInput<T>;

/** What unsets an optional field. */
export type Unset = undefined | null;

/** Any string. Unlike `string`, it doesn't swallow the enum beside it, so editors still offer the enum's values. */
export type AnyString = string & {};

/** Whether the SDK takes a Promise or an Output at a position. */
export type Mode = "input" | "plain";

export type Takes<T, M> = M extends "plain" ? T : Input<T>;

/** An Input that is not a plain value. */
export type Later<T> = Promise<T> | OutputInstance<T>;

/** Functions have a `name`, so without this a wrong block would pass as args that need only that. */
export interface NotAFunction {
  readonly [Symbol.hasInstance]?: never;
}

/** An object written as a value, not as a block. */
export type Literal<T> = T & NotAFunction;

/**
 * An array. Beside a real array type, the compiler would explain a wrong object literal by the union's first
 * member, such as `undefined`, and not by the field that is missing.
 */
export interface ArrayOf<T> {
  slice(): readonly T[];
  readonly [index: number]: T;
  [Symbol.iterator](): Iterator<T>;
}

/** An Output has every property of its value, so without this it would pass as plain args. */
export type NotAnOutput<T> = "apply" extends keyof T ? NotAFunction : { readonly apply?: never };

/** Deeply partial plain args. `undefined` changes nothing and `null` unsets. */
export type PartialArgs<T, Lists extends ListMode = "whole items"> = PartialFields<T, Lists> & NotAnOutput<T>;

/** Lists in partial args replace, so their items stay whole. Those in a `where` are compared. */
type ListMode = "whole items" | "partial items";

export type PartialFields<T, Lists = "whole items"> = { [K in keyof T]?: PartialValue<T[K], Lists> | Unset };

type Indivisible = string | number | boolean | Unset | Function | { readonly getProvider: Function };

type PartialValue<T, Lists> = 0 extends 1 & T
  ? T
  : T extends Indivisible
    ? T
    : T extends readonly (infer Item)[]
      ? readonly (Lists extends "whole items" ? Item : PartialValue<Item, Lists>)[]
      : T extends Promise<infer Value>
        ? Promise<PartialValue<Value, Lists> | Unset>
        : T extends OutputInstance<infer Value>
          ? OutputInstance<PartialValue<Value, Lists> | Unset>
          : PartialFields<T, Lists>;
