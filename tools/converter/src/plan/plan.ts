// What args become, before any layout.
import type ts from "typescript";
import type { Comments } from "../syntax/comments";

export type Value = Code | Block | List;

/** An expression that stays as it is written. */
export interface Code {
  readonly kind: "code";
  readonly node: ts.Expression;
  /** It can't be `undefined`. */
  readonly defined: boolean;
}

export interface Block {
  readonly kind: "block";
  /** What its parameter is named after. */
  readonly subject: string;
  readonly calls: readonly Call[];
}

export interface Call {
  readonly property: string;
  readonly value: Value;
  readonly comments: Comments;
}

export interface List {
  readonly kind: "list";
  readonly items: readonly { readonly value: Code | Block; readonly comments: Comments }[];
  /** One array, and not varargs. */
  readonly brackets: boolean;
}
