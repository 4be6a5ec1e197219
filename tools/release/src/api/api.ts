// A provider's public API, as far as a user's program can depend on it.

export interface Api {
  readonly sdkName: string;
  readonly sdkVersion: string;
  /** A digest of the generated code without its comments. It shows a change in how the same entries are emitted. */
  readonly code: string;
  readonly entries: readonly Entry[];
}

export interface Entry extends Member {
  /** Its import path below the package; empty for the top level. An enum has the SDK's module. */
  readonly module: string;
  readonly kind: "resource" | "invoke" | "builder" | "enum";
  /** A builder's fields, or an enum's values. */
  readonly members: readonly Member[];
}

export interface Member {
  readonly name: string;
  readonly required: boolean;
  readonly deprecated: boolean;
  /** A field's type, or what a function takes. It may be empty. */
  readonly type: string;
}
