import type ts from "typescript";
import type { Imports } from "../find/imports";
import type { Bindings } from "../syntax/bindings";

/** Why builders might not mean what this code means. */
export interface Doubt {
  readonly node: ts.Node;
  readonly reason: string;
}

/** What the checks know of the file. */
export interface Program extends Bindings {
  readonly imports: Imports;
}
