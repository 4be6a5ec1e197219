import { expect, test } from "vitest";
import { Catalog, emitSdk, namedFields, writeFiles, type Field, type ValueType } from "../src";
import { scratchProject, typeErrors } from "./support/project";

const project = scratchProject();
const docs = { description: "", examples: [] };
const text: ValueType = { kind: "scalar", name: "string", input: true };

test("the emitter declares the types that no SDK does", () => {
  const catalog = new Catalog();
  const add = (nested: boolean, name: string, fields: Omit<Field, "property">[]) => {
    const sdkType = catalog.ownType("", nested, name);
    return catalog.addShape(name, { module: "", nested, sdkType, fields: namedFields(fields), open: false, docs });
  };
  const line = add(true, "LineArgs", [{ name: "the-sku", required: true, type: text, docs }]);
  const lines: ValueType = { kind: "list", input: true, item: { kind: "object", shape: line.id, input: true } };
  add(false, "OrderArgs", [{ name: "lines", required: false, type: lines, docs }]);
  const state = { name: "state", required: true, type: { ...text, input: false }, docs };
  catalog.addOutputType({
    module: "",
    sdkType: catalog.ownType("", false, "Array"),
    fields: [state],
    open: true,
    docs,
  });

  const sdk = { name: "shop", version: "", typesFolder: "", listsWithoutKey: "name", ...catalog.contents() } as const;
  writeFiles(`${project.folder}/shop`, emitSdk(sdk));
  project.write(".", {
    "program.ts": `import { orderArgs, type Array_, type OrderArgs } from "./shop";
export const order: OrderArgs = orderArgs((o) => o.lines((l) => l["the-sku"](Promise.resolve("pen"))));
export const state = (receipt: Array_): string => receipt.state + receipt.other;
// @ts-expect-error
export const bad: OrderArgs = { lines: [{}] };`,
  });
  expect(typeErrors(project.folder, ["program.ts"])).toEqual([]);
});
