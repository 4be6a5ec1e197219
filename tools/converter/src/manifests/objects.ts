// The Kubernetes objects in a file's documents.
import { isMapping, type Document, type Mapping, type Source } from "@pulumi-builders/schemas";
import { didYouMean, type Findings } from "./findings";
import { quote } from "./text";

export interface KubernetesObject {
  readonly document: Document;
  readonly value: Mapping;
  readonly offset: number;
  readonly apiVersion: string;
  readonly kind: string;
  /** Empty for the core group. */
  readonly group: string;
  /** Empty if it has none. */
  readonly metadata: Mapping;
}

const listFields = ["apiVersion", "kind", "metadata", "items"];

export function objectsIn(document: Document, { problems }: Findings): KubernetesObject[] {
  const refuse = (place: string, problem: string): [] => (problems.add(`${place}: ${problem}`), []);

  /** The items of a `PodList` need not say what they are. */
  function read(value: unknown, offset: number, implied: Mapping = {}): KubernetesObject[] {
    const place = document.source.placeAt(offset);
    if (!isMapping(value)) return refuse(place, "this is not a Kubernetes object, which has apiVersion and kind.");
    const { apiVersion, kind } = value.apiVersion || value.kind ? value : implied;
    if (typeof apiVersion !== "string" || typeof kind !== "string" || kind === "")
      return refuse(place, `this is not a Kubernetes object: it has no ${apiVersion ? "kind" : "apiVersion"} as text.`);
    const [isValid, group = ""] = /^(?:([a-z\d.-]+)\/)?[a-z\d-]+$/.exec(apiVersion) ?? [];
    if (!isValid) return refuse(document.placeOf(value, "apiVersion"), "an apiVersion is like v1 or apps/v1.");
    if (!/^[a-z][a-z\d-]*$/i.test(kind)) return refuse(document.placeOf(value, "kind"), "a kind is a word, like Pod.");
    if (group === "kustomize.config.k8s.io")
      return refuse(
        place,
        "this is for Kustomize. Convert its output: kubectl kustomize . | pulumi-builders convert -",
      );
    if (kind !== "List" && !(kind.endsWith("List") && "items" in value)) {
      const metadata = isMapping(value.metadata) ? value.metadata : {};
      return [{ document, value, offset, apiVersion, kind, group, metadata }];
    }

    for (const key of Object.keys(value).filter((name) => !listFields.includes(name)))
      refuse(document.placeOf(value, key), `a list has no field ${quote(key)}.${didYouMean(key, listFields)}`);
    const items = value.items ?? [];
    if (!Array.isArray(items)) return refuse(document.placeOf(value, "items"), "items takes a list.");
    const itemType = kind === "List" ? {} : { apiVersion, kind: kind.replace(/List$/, "") };
    return items.flatMap((item, index) => read(item, offsetOf(document, items, index), itemType));
  }

  return document.value === null ? [] : read(document.value, document.syntax.contents!.range[0]);
}

export function offsetOf(document: Document, container: object, key: string | number): number {
  const origin = document.originOf(container, key)!;
  return (origin.key ?? origin.value!).range[0];
}

/** kubectl's YAML parser ends a line at these, also in a comment, and ours doesn't. Its JSON parser doesn't either. */
export function checkLineBreaks({ text, placeAt }: Source, { problems }: Findings): void {
  const found = /^\s*\{\s*"/.test(text) ? null : /[\u0085\u2028\u2029]/.exec(text);
  if (found === null) return;
  const advice = `Remove it, or write ${quote(found[0])} with those quotes.`;
  problems.add(`${placeAt(found.index)}: kubectl takes the invisible character here for a line break. ${advice}`);
}
