// The types of what a resource gives back.
import type { Catalog, OutputField } from "@pulumi-builders/generator";
import type { Choices } from "./choices";
import { fieldDocs, typeDocs } from "./docs";
import { defaultOf, objectOf, type ObjectForm } from "./forms";
import { ObjectMemo } from "./memo";
import { fieldSite, type Site } from "./site";
import { typeOf, type TypeContext } from "./value-type";

export function readOutputs(root: ObjectForm, rootSite: Site, catalog: Catalog): OutputField[] {
  const memo = new ObjectMemo();
  const context: TypeContext = {
    input: false,
    object: (choices, site) => memo.idOf(choices, site, () => addType(choices, site)),
    finish: (type) => type,
    plainSetter: () => {},
  };

  function addType(choices: Choices, site: Site): { id: string; read(): void } {
    const { module, source, name } = site;
    const form = objectOf(choices, source);
    const fields: OutputField[] = [];
    const sdkType = catalog.ownType(module, false, name);
    const { id } = catalog.addOutputType({ module, sdkType, fields, open: form.open, docs: typeDocs(choices) });
    return { id, read: () => readFields(form, site).forEach((field) => fields.push(field)) };
  }

  function readFields({ properties, required, embedded }: ObjectForm, site: Site): OutputField[] {
    return [...properties].flatMap(([name, choices]) => {
      // The schema of `metadata` only constrains it, and doesn't list its fields.
      const type = typeOf(embedded && name === "metadata" ? [[]] : choices, fieldSite(site, name), context);
      const isSet = required.has(name) || defaultOf(choices) !== undefined;
      return type ? [{ name, required: isSet, type, docs: fieldDocs(choices) }] : [];
    });
  }

  const outputs = readFields(root, rootSite);
  memo.finish();
  return outputs;
}
