import type { Later, PartialArgs, PartialFields } from "./values";

/** What the types need to know of a builder. It does not exist at run time. */
export interface BuilderInfo<Name, Args, Missing, Fresh, Done, Fields> {
  readonly name: Name;
  readonly args: Args;
  /** None when `Missing` is `unknown`, the default: a block that names its builder's type is checked at run time. */
  readonly missingRequiredFields: Extract<Missing, string>;
  /** This builder with every required field unset. */
  readonly fresh: Fresh;
  /** This builder with none unset. */
  readonly done: Done;
  /** Its fields as a path has them, returning nothing. */
  readonly fields: Fields;
}

/** What the builder of a resource's or an invoke's args has besides its fields. */
export interface Builder<Name, Args, Done, Fields, Missing = never, Fresh = Done, LazyPart = never> {
  /** For the type checker only. */
  readonly "~builder": BuilderInfo<Name, Args, Missing, Fresh, Done, Fields>;
  /** Applies blocks and partial args, in order. Objects and maps merge; lists and scalars replace. */
  $use(...parts: (Block<Done> | PartialArgs<Args> | LazyPart | undefined | false)[]): Done;
  /** Merges partial args, but what is already set wins. */
  $defaults(defaults: PartialArgs<Args> | LazyPart | undefined): Done;
}

/** A nested object's builder. Unlike the root, it can take partial args from an Output. */
export interface NestedBuilder<Name, Args, Done, Fields, Missing = never, Fresh = Done> extends Builder<
  Name,
  Args,
  Done,
  Fields,
  Missing,
  Fresh,
  LaterPart<Args>
> {}

export type LaterPart<Args> = Later<PartialFields<Args> | undefined>;

/** One entry of a builder's info. */
export type Info<B, Key extends string> = B extends { readonly "~builder": { readonly [K in Key]: infer T } }
  ? T
  : never;

/** What setting a required field returns: the builder with one field less to set, or nothing through a path. */
export type Chain<Result, Next> = Result extends void ? void : Next;

/** A function that edits what its builder stands for. It runs once, at the call. */
export type Block<B> = (builder: B) => void;

/** A block, deeply partial plain args, or nothing: what a component takes for "override anything". */
export type Part<B> = Block<B> | PartialArgsOf<B> | undefined | false;

type PartialArgsOf<B> = B extends { readonly "~builder": { readonly args: infer Args } } ? PartialArgs<Args> : never;

/** Any builder that has the field `K` of `B`, for a block that several resource types share. */
export type Has<B, K extends keyof Info<B, "fields">> = Pick<Info<B, "fields">, K>;

/** The builder that a chain must end in. */
export interface WithAllRequiredFields<Name> {
  readonly "~builder": { readonly name: Name; readonly missingRequiredFields: never };
}

/** Nothing, the builder, or the left side of `condition && builder.field(…)`. */
export type BlockResult<B> = void | WithAllRequiredFields<Info<B, "name">> | false | null | "" | 0;

/** A block that, if it returns its builder, has set every required field. */
export type CheckedBlock<B> = (builder: Info<B, "fresh">) => BlockResult<B>;

export type AsyncCheckedBlock<B> = (builder: Info<B, "fresh">) => BlockResult<B> | Promise<BlockResult<B>>;

/** A block for an object that is already there. */
export type EditBlock<B> = (builder: Info<B, "done">) => BlockResult<B>;
