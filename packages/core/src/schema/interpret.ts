import { anyType, ObjectType, type Field, type FieldType, type Shape } from "./shape";
import type { ShapeEntry, Table, TypeEntry } from "./table";

export type ShapeLookup = (name: string) => Shape;

/** The hidden export through which generated modules reach each other's shapes. */
const lookupKey = "__pulumiBuilderShapes";

/** Reads a module's table on demand, one shape at a time, and lets other modules do so through `exports`. */
export function interpretTable(exports: object, table: Table): ShapeLookup {
  const shapes = new Map<string, Shape>();

  const lookup: ShapeLookup = (name) => {
    let shape = shapes.get(name);
    if (shape === undefined) {
      shape = toShape(JSON.parse(table.shapes[name]!) as ShapeEntry, find);
      shapes.set(name, shape);
    }
    return shape;
  };

  const find: FindShape = (name, from) => {
    if (from === undefined) return lookup(name);
    const other = table.imports![from]!() as Record<typeof lookupKey, ShapeLookup>;
    return other[lookupKey](name);
  };

  Object.defineProperty(exports, lookupKey, { value: lookup });
  return lookup;
}

const scalarType: FieldType = { kind: "scalar", input: true };

type FindShape = (name: string, from: string | undefined) => Shape;

function toShape(entry: ShapeEntry, find: FindShape): Shape {
  const fields = new Map<string, Field>();
  for (const key of Object.keys(entry.fields)) fields.set(key, { key, type: toType(entry.fields[key]!, true, find) });
  const renamed = entry.renamed && new Map(Object.entries(entry.renamed));
  const properties = renamed ? new Map([...fields].map(([key, field]) => [renamed.get(key) ?? key, field])) : fields;
  const required = entry.required ?? [];
  const constants = required.flatMap((key) => {
    const type = fields.get(key)?.type;
    return type?.kind === "constant" ? [[key, type.value] as const] : [];
  });
  return { fields, properties, required, constants, open: entry.open === true };
}

function toType(entry: TypeEntry, input: boolean, find: FindShape): FieldType {
  if (entry === "any") return anyType;
  if (entry === "scalar" && input) return scalarType;
  if (typeof entry === "string") return { kind: entry, input };
  if ("plain" in entry) return toType(entry.plain, false, find);
  if ("constant" in entry) return { kind: "constant", input, value: entry.constant };
  if ("list" in entry) return { kind: "list", input, item: toType(entry.list, true, find) };
  if ("map" in entry) return { kind: "map", input, item: toType(entry.map, true, find) };
  if ("union" in entry) {
    return { kind: "union", input, members: entry.union.map((member) => toType(member, input, find)) };
  }
  return new ObjectType(input, () => find(entry.object, entry.from));
}
