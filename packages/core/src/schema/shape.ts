/** What core knows of a value's type. `input` says whether the SDK takes a Promise or an Output there. */
export type FieldType = LeafType | ConstantType | ObjectType | CollectionType | UnionType;

interface LeafType {
  readonly kind: "scalar" | "any" | "foreign" | "function";
  readonly input: boolean;
}

interface ConstantType {
  readonly kind: "constant";
  readonly input: boolean;
  readonly value: unknown;
}

export class ObjectType {
  readonly kind = "object";
  private loaded: Shape | undefined = undefined;

  constructor(
    readonly input: boolean,
    /** Shapes are recursive, and live in modules that load on demand. */
    private readonly load: () => Shape,
  ) {}

  shape(): Shape {
    return (this.loaded ??= this.load());
  }
}

interface CollectionType {
  readonly kind: "list" | "map";
  readonly input: boolean;
  readonly item: FieldType;
}

export interface UnionType {
  readonly kind: "union";
  readonly input: boolean;
  readonly members: readonly FieldType[];
}

/** One args interface of the SDK. */
export interface Shape {
  /** By the SDK's name. */
  readonly fields: ReadonlyMap<string, Field>;
  /** By the builder's property. */
  readonly properties: ReadonlyMap<string, Field>;
  readonly required: readonly string[];
  /** The required constants, which a new object starts with. */
  readonly constants: readonly (readonly [string, unknown])[];
  readonly open: boolean;
}

export interface Field {
  /** The SDK's name. */
  readonly key: string;
  readonly type: FieldType;
}

export const anyType: FieldType = { kind: "any", input: true };

export function membersOf(type: FieldType): readonly FieldType[] {
  return type.kind === "union" ? type.members : [type];
}

/** The object type that a block edits: the type itself, or a union's only object member. */
export function blockType(type: FieldType): ObjectType | undefined {
  if (type.kind === "object") return type;
  if (type.kind !== "union") return undefined;
  const objects = type.members.filter((member) => member.kind === "object");
  return objects.length === 1 ? objects[0] : undefined;
}

/** The type of what a value of `type` holds under `key`. Keys that the SDK doesn't declare are `any`. */
export function childType(type: FieldType, key: string | number): FieldType {
  if (type.kind === "list" || type.kind === "map") return type.item;
  if (typeof key === "number") return anyType;
  return blockType(type)?.shape().fields.get(key)?.type ?? anyType;
}

/** Whether an array could be one item of a list, so that varargs would be ambiguous. */
export function mayBeList(type: FieldType): boolean {
  return type.kind === "union" ? type.members.some(mayBeList) : type.kind === "list" || type.kind === "any";
}
