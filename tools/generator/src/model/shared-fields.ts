import { membersOf, typeKey } from "./fields";
import { qualifiedName } from "./names";
import type { Field, Resource, Sdk, ValueType } from "./sdk";

/** A top-level field that `resourcesWith` offers. */
export interface SharedField {
  /** As one of the resources declares it. */
  readonly field: Field;
  readonly covered: readonly FieldUse[];
  /** The resources where the name has another type. */
  readonly leftOut: readonly FieldUse[];
}

export interface FieldUse {
  readonly module: string;
  readonly resource: Resource;
  /** `autoscaling.Group` */
  readonly name: string;
  readonly field: Field;
}

/** The fields that two or more resources have with one type, by name. A name means its commonest such type. */
export function sharedFields(sdk: Sdk): SharedField[] {
  const byName = groupBy(fieldUses(sdk), ({ field }) => field.name);
  const patterns = sdk.modules.flatMap(({ resources }) => resources.filter(({ token }) => token?.includes("{")));
  return byName
    .flatMap((uses): SharedField[] => {
      const eligible = uses.filter(({ resource }) => !isVariant(resource, patterns));
      const [covered] = groupBy(eligible, ({ field }) => typeKey(field.type))
        .filter((group) => canShare(group, sdk))
        .toSorted((a, b) => b.length - a.length || typeName(a).length - typeName(b).length);
      if (covered === undefined) return [];
      const { field } = covered.find((use) => use.field.type.input) ?? covered[0]!;
      return [{ field, covered, leftOut: uses.filter((use) => !covered.includes(use)) }];
    })
    .toSorted((a, b) => (a.field.name < b.field.name ? -1 : 1));
}

function fieldUses({ modules, shapes }: Sdk): FieldUse[] {
  return modules.flatMap(({ path: module, resources }) =>
    resources
      .filter(({ transformable, token }) => transformable && token !== undefined)
      .flatMap((resource) => {
        const name = qualifiedName(module, resource.className);
        const fields = shapes.get(resource.args)!.fields.filter((field) => field.property === field.name);
        return fields.map((field) => ({ module, resource, name, field }));
      }),
  );
}

/** A class whose token is another's pattern with a suffix stands for a patch of that, whatever its types say. */
function isVariant({ token }: Resource, patterns: readonly Resource[]): boolean {
  return patterns.some((other) => token !== other.token && token!.startsWith(other.token!));
}

function canShare(uses: readonly FieldUse[], { fromSchemas, shapes }: Sdk): boolean {
  const { type } = uses[0]!.field;
  // What a schema's resource takes from its SDK, it shares with that SDK's resources.
  if (type.kind === "object" && fromSchemas) return !shapes.get(type.shape)!.sdkType.own;
  if (type.kind === "object") return new Set(uses.map(({ module }) => module)).size > 1;
  return uses.length > 1 && isScalar(type.kind === "list" || type.kind === "map" ? type.item : type);
}

function isScalar(type: ValueType): boolean {
  return type.kind !== "constant" && membersOf(type).every(({ kind }) => ["scalar", "enum", "constant"].includes(kind));
}

function typeName(uses: readonly FieldUse[]): string {
  return typeKey(uses[0]!.field.type).replace(/^.*#/, "");
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}
