// The parameters of these types: `T` is the value, item or map value, and `B` the builder for it. `R` is what a
// call returns. `Absent` is `never` on a required field. `Outer` and `Inner` say whether the SDK takes an Input
// for the field and for its items. The defaults are the usual case, which leaves the compiler the least to parse.
//
// No call signature has a doc comment, which would hide the SDK's description in a hover, and none is
// overloaded, which would bury a missing field's name under "No overload matches". The compiler tries a union's
// members in order, so the usual argument comes first.
import type { AsyncCheckedBlock, CheckedBlock, EditBlock, Info, LaterPart, Part } from "./builder";
import type { ArrayOf, Input, Later, Literal, Mode, PartialArgs, Takes, Unset } from "./values";

type Args<B> = Literal<Info<B, "args">>;

type BlockFor<B, M> = [B] extends [never] ? never : M extends "plain" ? CheckedBlock<B> : AsyncCheckedBlock<B>;

/** A scalar, an enum, an asset, `any` or a union. `B` is the builder of a union's only object member. */
export interface ValueField<T, R, Absent = Unset, Outer extends Mode = "input", B = never> {
  (value: BlockFor<B, Outer> | Takes<T | Absent, Outer>): R;
}

/** An object: callable, and a path to its own fields. */
export type ObjectField<B, R, Absent = Unset, Outer extends Mode = "input"> = ObjectCall<B, R, Absent, Outer> &
  Info<B, "fields">;

interface ObjectCall<B, R, Absent, Outer> {
  (value: BlockFor<B, Outer> | Takes<Args<B> | Absent, Outer>): R;
  /** Applies blocks and partial args to this object, in order. It is created only if they set something. */
  $use(...parts: (Part<Info<B, "done">> | LaterArgs<B, Outer>)[]): void;
  /** Merges partial args into this object, but what is already set wins. */
  $defaults(defaults: PartialArgs<Info<B, "args">> | LaterArgs<B, Outer> | undefined): void;
  /** Edits this object only if it is set. */
  $ifSet(block: EditBlock<B>): void;
}

type LaterArgs<B, M> = M extends "plain" ? never : LaterPart<Info<B, "args">>;

/** The list itself, plain or an Input. `Item` is what a plain array may hold, and `Lone` what else an Input may be. */
type List<T, Item, Absent, Outer, Inner, Lone = never> =
  ArrayOf<Item> | Absent | (Outer extends "plain" ? never : Later<readonly Takes<T, Inner>[] | Lone | Absent>);

/**
 * `promise.then(…)` takes part of its result type from where it is used. In a list call that makes it a Promise of
 * an item or the list, whichever its callback returns.
 */
type ThenResult<T, Absent, Inner> = Inner extends "plain" ? never : Promise<T | readonly Input<T>[] | Absent>;

interface ListCall<T, Item, R, Absent, Outer, Inner> {
  (...items: (Item | ThenResult<T, Absent, Inner>)[] | [itemOrList: Item | List<T, Item, Absent, Outer, Inner, T>]): R;
  /** Appends items. Each argument is one item, so an Output here makes only that item unknown or secret. */
  add(...items: Item[]): R;
  /** Appends the items of a list, or of an Input of one. */
  addAll(list: List<T, Item, Unset, Outer, Inner>): R;
}

/** A list. `B` is the builder of the only object member, if its items are a union; `Skip` is `false` if all are objects. */
export interface ListField<
  T,
  R,
  Absent = Unset,
  Outer extends Mode = "input",
  Inner extends Mode = Outer,
  B = never,
  Skip = never,
> extends ListCall<T, Takes<T, Inner> | BlockFor<B, Inner> | Skip | undefined, R, Absent, Outer, Inner> {
  /** Removes the items that equal one of these values. */
  remove(...values: Takes<T, Inner>[]): R;
}

/** A list of lists or of `any`, where an array could be either the list or an item. */
export interface WholeListField<T, R, Absent = Unset, Outer extends Mode = "input", Inner extends Mode = Outer> {
  (list: Takes<readonly Takes<T, Inner>[] | Absent, Outer>): R;
  /** Appends items. Each argument is one item, even an array. */
  add(...items: (Takes<T, Inner> | undefined)[]): R;
  /** Appends the items of a list, or of an Input of one. */
  addAll(list: Takes<readonly Takes<T, Inner>[] | Unset, Outer>): R;
  /** Removes the items that equal one of these values. */
  remove(...values: Takes<T, Inner>[]): R;
}

type Where<B> = PartialArgs<Info<B, "args">, "partial items">;

export interface ObjectListField<
  B,
  R,
  Absent = Unset,
  Outer extends Mode = "input",
  Inner extends Mode = Outer,
> extends ListCall<Args<B>, BlockFor<B, Inner> | Takes<Args<B>, Inner> | false | undefined, R, Absent, Outer, Inner> {
  /** Edits every item. */
  each(block: EditBlock<B>): R;
  /** Edits every item that matches `where`, if any does. */
  each(where: Where<B>, block: EditBlock<B>): R;
  /** Edits the items that match `where`, and throws if none does. */
  edit(where: Where<B>, block: EditBlock<B>): R;
  /** Edits the items that match `where`, or adds an item that starts as `where`. */
  upsert(where: Where<B>, block: EditBlock<B>): R;
  /** Removes the items that match `where`, if any does. */
  remove(where: Where<B>): R;
}

interface Entries<Value> {
  readonly [key: string]: Value;
}

type MapArguments<T, Value, Absent, Outer, Inner> =
  | [record: Entries<Value> | Takes<Entries<Takes<T | undefined, Inner>> | Absent, Outer>]
  | (readonly [key: string, value: Value])[];

type MapValue<T, B, Inner> = Takes<T | undefined, Inner> | BlockFor<B, Inner>;

/** A map. `B` is the builder of its values, or of their only object member. */
export interface MapField<T, R, Absent = Unset, Outer extends Mode = "input", Inner extends Mode = Outer, B = never> {
  (...entries: MapArguments<T, MapValue<T, B, Inner>, Absent, Outer, Inner>): R;
  /** Sets these keys and keeps the others. A value of `undefined` changes nothing. */
  add(...entries: MapArguments<T, MapValue<T, B, Inner>, Unset, Outer, Inner>): R;
  /** Removes these keys. */
  remove(...keys: string[]): R;
}

export interface ObjectMapField<
  B,
  R,
  Absent = Unset,
  Outer extends Mode = "input",
  Inner extends Mode = Outer,
> extends MapField<Args<B>, R, Absent, Outer, Inner, B> {
  /** Edits the object under `key`, and creates it if there is none. */
  upsert(key: string, block: EditBlock<B>): R;
}

/** The other keys of args that take any key. */
export interface OpenFields<R> {
  readonly [key: string]: ValueField<unknown, R, Unset, "plain">;
}
