import {
  fieldsToSet,
  isIdentifier,
  isReserved,
  qualifiedName,
  type Field,
  type Resource,
  type Sdk,
  type Shape,
} from "@pulumi-builders/generator";

/** A program for the README. It creates the best-known resource that needs nothing but names. */
export function exampleProgram(sdk: Sdk, packageName: string): string | undefined {
  const fame = measureFame(sdk);
  const candidates = sdk.modules.flatMap(({ path, resources }) =>
    resources
      .filter(({ kind, docs }) => kind === "custom" && docs.deprecated === undefined)
      .map((resource) => ({
        path,
        functionName: resource.functionName,
        calls: callsFor(sdk.shapes.get(resource.args)!, sdk),
        fame: fame(path, resource),
      }))
      .filter(({ calls }) => calls.length > 0),
  );
  const [best] = candidates.toSorted((a, b) => b.fame - a.fame || a.calls.length - b.calls.length);
  if (best === undefined) return undefined;

  const first = best.path.split("/")[0]!;
  const alias = isIdentifier(first) && !isReserved(first) ? first : "builders";
  return [
    `import * as ${alias} from "${[packageName, best.path].filter(Boolean).join("/")}";`,
    "",
    `${alias}.${best.functionName}("example", (b) => {`,
    ...best.calls.map((call) => `  b.${call}("example");`),
    "});",
  ].join("\n");
}

/** How often the SDK's examples create a resource, times how many fields are named after it. */
function measureFame(sdk: Sdk): (module: string, resource: Resource) => number {
  const examples = sdk.modules.flatMap(({ resources }) => resources.flatMap(({ docs }) => docs.examples));
  const created = tally(examples.flatMap(({ code }) => [...code.matchAll(/new \w+\.([\w.]+)\(/g)].map((m) => m[1]!)));
  const named = tally([...sdk.shapes.values()].flatMap(({ fields }) => fields.map((f) => f.name.replace(/Name$/, ""))));
  return (module, { className, functionName }) =>
    (created.get(qualifiedName(module, className)) ?? 0.5) * (named.get(functionName) ?? 0.5);
}

function tally(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** The paths to set: every required field, or else one optional one. None if a required field is not a name. */
function callsFor(shape: Shape, sdk: Sdk): string[] {
  const required = fieldsToSet(shape);
  if (required.length > 0) return required.every(isName) ? required.map(({ property }) => property) : [];

  const [name] = shape.fields.filter(isName).toSorted((a, b) => a.name.length - b.name.length);
  if (name !== undefined) return [name.property];
  const metadata = shape.fields.find((field) => field.name === "metadata")?.type;
  const inner = metadata?.kind === "object" ? sdk.shapes.get(metadata.shape)!.fields : [];
  return inner.some((field) => field.name === "name" && isName(field)) ? ["metadata.name"] : [];
}

function isName({ property, type, docs }: Field): boolean {
  const isString = type.kind === "scalar" && type.name === "string";
  return isString && docs.deprecated === undefined && /^\w*(name|prefix)$/i.test(property);
}
