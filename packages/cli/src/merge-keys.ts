import type { MergeKeys } from "@pulumi-builders/generator";
import kubernetes from "../../kubernetes/merge-keys.json";

/** Those of the provider packages. They are bundled, so that generated builders merge as the published ones do. */
export const mergeKeys = [kubernetes] as readonly MergeKeys[];
