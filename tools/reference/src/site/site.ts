// Which pages an SDK gets, and how they refer to each other.
import {
  importPath,
  shapesIn,
  type Field,
  type Invoke,
  type Module,
  type Resource,
  type Sdk,
  type Shape,
  type ShapeId,
} from "@pulumi-builders/generator";
import { moduleFile, pageFiles } from "./paths";

/** The page of a resource, an invoke or an input type. */
export type Page = { readonly file: string; readonly module: string; readonly name: string } & (
  | { readonly kind: "resource"; readonly member: Resource; readonly shape: Shape }
  | { readonly kind: "function"; readonly member: Invoke; readonly shape: Shape | undefined }
  | { readonly kind: "input type"; readonly member?: undefined; readonly shape: Shape }
);

export interface ModulePage {
  readonly file: string;
  readonly path: string;
  readonly pages: readonly Page[];
}

/** A field that holds a builder's objects. */
export interface Use {
  readonly page: Page;
  readonly field: Field;
}

export interface Site {
  readonly sdk: Sdk;
  /** What the SDK's users call it: `aws`. */
  readonly name: string;
  readonly modules: readonly ModulePage[];
  readonly pages: readonly Page[];
  readonly pageOf: ReadonlyMap<ShapeId, Page>;
  readonly usesOf: ReadonlyMap<ShapeId, readonly Use[]>;
}

export function planSite(sdk: Sdk): Site {
  const modules = sdk.modules
    .map((module) => ({ file: moduleFile(module.path), path: module.path, pages: pagesOf(module, sdk) }))
    .filter(({ pages }) => pages.length > 0);
  const pages = modules.flatMap((module) => module.pages);
  const pageOf = new Map<ShapeId, Page>();
  const usesOf = new Map<ShapeId, Use[]>([...sdk.shapes.keys()].map((id) => [id, []]));
  for (const page of pages) {
    if (page.shape === undefined) continue;
    if (!pageOf.has(page.shape.id)) pageOf.set(page.shape.id, page);
    for (const field of page.shape.fields) {
      for (const id of new Set(shapesIn(field.type))) usesOf.get(id)!.push({ page, field });
    }
  }
  return { sdk, name: sdk.name.replace(/^@.*\//, ""), modules, pages, pageOf, usesOf };
}

function pagesOf({ path, resources, invokes, args, inputs }: Module, { shapes }: Sdk): Page[] {
  const fileFor = pageFiles();
  const at = (name: string, nested = false): Pick<Page, "file" | "module" | "name"> => ({
    file: fileFor(importPath(path, nested), name),
    module: path,
    name,
  });
  const members = [
    ...resources.map((member): Page => ({
      ...at(member.functionName),
      kind: "resource",
      member,
      shape: shapes.get(member.args)!,
    })),
    ...invokes.map((member): Page => ({
      ...at(member.name),
      kind: "function",
      member,
      shape: member.args && shapes.get(member.args.shape),
    })),
  ];
  const shown = new Set(members.map(({ shape }) => shape?.id));
  const others = [...args, ...inputs].filter(({ id }) => !shown.has(id));
  return [
    ...members,
    ...others.map((shape): Page => ({ ...at(shape.builderName, shape.nested), kind: "input type", shape })),
  ];
}
