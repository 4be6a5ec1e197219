// The model of schemas, kept beside their builders. Unlike an SDK, the schemas can't be found from there and read again.
import { indexTypes } from "./catalog";
import type { Docs, Sdk } from "./sdk";

export const modelFile = "_model.json";

/** Raise it when a model that is already stored would be misread. */
const format = 1;

const noDocs: Docs = { description: "", examples: [] };

type Stored = Omit<Sdk, "shapes" | "outputTypes"> & { readonly format: number };

/** Without its descriptions, which are most of its size. */
export function storeModel({ shapes: _shapes, outputTypes: _outputTypes, ...sdk }: Sdk): string {
  const stored: Stored = { format, ...sdk };
  return `${JSON.stringify(stored, (key, value: unknown) => (key === "docs" && typeof value === "object" ? null : value))}\n`;
}

/** Nothing if it is damaged, or a release with another format stored it. */
export function restoreModel(text: string): Sdk | undefined {
  const withDocs = (key: string, value: unknown): unknown => (key === "docs" && value === null ? noDocs : value);
  try {
    const { format: found, ...sdk } = JSON.parse(text, withDocs) as Stored;
    return found === format ? { ...sdk, ...indexTypes(sdk.modules) } : undefined;
  } catch {
    return undefined;
  }
}
