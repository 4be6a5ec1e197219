// The format of the tables in generated `.js` files. Stored builders depend on it: it is only ever added to.

/** The type of a field, an item or a map's value. It takes an Input unless it is wrapped in `plain`. */
export type TypeEntry =
  | "scalar"
  | "any"
  /** A type without builders, such as another SDK's. Its plain objects merge. */
  | "foreign"
  /** A type that holds functions. Its values are passed on unread. */
  | "function"
  | { readonly constant: string | number | boolean }
  /** A shape of this table, or of the table that `from` names in `imports`. */
  | { readonly object: string; readonly from?: string }
  | { readonly list: TypeEntry }
  | { readonly map: TypeEntry }
  | { readonly union: readonly TypeEntry[] }
  | { readonly plain: TypeEntry };

/** One args interface of the SDK. */
export interface ShapeEntry {
  /** By the SDK's field name. */
  readonly fields: Readonly<Record<string, TypeEntry>>;
  readonly required?: readonly string[];
  /** The builder's property, for the fields where that is not the SDK's name. */
  readonly renamed?: Readonly<Record<string, string>>;
  /** Any other key may be set too. */
  readonly open?: boolean;
}

/** The SDK that builders were generated from. */
export interface SdkEntry {
  readonly name: string;
  readonly version: string;
  readonly installedVersion: () => string | undefined;
}

/** One generated module. Nothing in it is loaded or built until a function of the module is called. */
export interface Table {
  readonly sdk: SdkEntry;
  /** Loads the SDK's module. A module of input types has none. */
  readonly load?: () => Readonly<Record<string, unknown>>;
  /** Loads the other generated modules whose shapes this one refers to. */
  readonly imports?: Readonly<Record<string, () => object>>;
  /** Each `ShapeEntry` as JSON, under the name of its args function. Text loads in half the time of literals. */
  readonly shapes: Readonly<Record<string, string>>;
}
