// What converts, but needs a look.
import { isMapping } from "@pulumi-builders/schemas";
import type { Findings } from "./findings";
import type { KubernetesObject } from "./objects";

export function addNotes({ document, value, group, kind, metadata }: KubernetesObject, { notes }: Findings): void {
  const note = (container: unknown, key: string, message: string): void => {
    const found = isMapping(container) ? container[key] : undefined;
    if (found && Object.keys(found).length > 0) notes.add(`${document.placeOf(container!, key)}: ${message}`);
  };
  for (const key of group === "" && kind === "Secret" ? ["data", "stringData"] : [])
    note(
      value,
      key,
      `this Secret's ${key} is readable in the program. Move it to config.requireSecret before you commit.`,
    );
  note(
    metadata.annotations,
    "helm.sh/hook",
    `this ${kind} is a Helm hook, and Pulumi creates it like any other object.`,
  );
  note(metadata, "ownerReferences", `this ${kind} has an owner, which may make it by itself. If so, remove it.`);
  if (!metadata.name)
    note(metadata, "generateName", "server-side apply needs a name. Remove generateName, and Pulumi makes one up.");
}
