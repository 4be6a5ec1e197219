import type { ListKey } from "./format";
import type { Shape } from "./sdk";

/** What an SDK's declarations don't say: how its lists merge. It is a provider package's `merge-keys.json`. */
export interface MergeKeys {
  /** The name of the SDK that they are for. */
  readonly sdk: string;
  /** Where they were read. */
  readonly source: string;
  /** By `mergeKeyName`, and then by field. A list that is not here is replaced. */
  readonly types: Readonly<Record<string, Readonly<Record<string, ListKey>>>>;
}

/** `core/v1/PodSpec` */
export function mergeKeyName({ module, sdkType }: Pick<Shape, "module" | "sdkType">): string {
  return `${module}/${sdkType.name.split(".").at(-1)}`;
}
