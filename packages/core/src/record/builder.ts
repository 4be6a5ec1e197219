import { childPlace, errorAt, unknownNameError, type Place } from "../schema/place";
import { childType, type FieldType, type Shape } from "../schema/shape";
import { builderBrand } from "../values/kinds";
import { callList, listOperations, objectListOperations } from "./list-field";
import { callMap, mapOperations, objectMapOperations } from "./map-field";
import { builderOperations, objectOperations } from "./parts";
import type { Operations, Target } from "./target";
import { callValue } from "./value-field";

const noOperations: Operations = new Map();
const callable = (): void => {};

function operationsOf(type: FieldType): Operations {
  if (type.kind === "object") return objectOperations;
  if (type.kind === "list") return type.item.kind === "object" ? objectListOperations : listOperations;
  if (type.kind === "map") return type.item.kind === "object" ? objectMapOperations : mapOperations;
  return noOperations;
}

/** The traps of a builder or a field, and its target. A proxy is what lets a typo or an assignment be an error. */
export class Handler implements ProxyHandler<object>, Target {
  /** The proxy, if it is a builder and not a field. */
  builder: object | undefined = undefined;

  constructor(
    readonly place: Place,
    readonly play: Target["play"],
    public sink: Target["sink"],
    readonly key: string | undefined,
    private readonly shape: Shape | undefined,
    /** What a call of this field returns: its builder, or nothing at the end of a path. */
    private readonly result: object | undefined,
  ) {}

  apply(_callable: object, _this: unknown, args: unknown[]): unknown {
    const { kind } = this.place.type;
    (kind === "list" ? callList : kind === "map" ? callMap : callValue)(this, args);
    return this.result;
  }

  get(original: object, property: string | symbol): unknown {
    const field = this.shape?.properties.get(property as string);
    return field === undefined ? this.getOther(original, property) : this.createField(field.key, field.type);
  }

  private createField(key: string, type: FieldType): object {
    const shape = type.kind === "object" ? type.shape() : undefined;
    return new Proxy(
      callable,
      new Handler(childPlace(this.place, key, type), this.play, this, key, shape, this.builder),
    );
  }

  private get operations(): Operations {
    return this.builder ? builderOperations : operationsOf(this.place.type);
  }

  private getOther(original: object, property: string | symbol): unknown {
    if (typeof property === "symbol") return property === Symbol.toPrimitive ? () => this.refuseRead() : undefined;
    const { place, shape, operations } = this;
    const operation = operations.get(property);
    if (operation !== undefined) {
      const result = shape === undefined ? this.result : this.builder;
      return (...args: unknown[]): unknown => {
        operation(this, args);
        return result;
      };
    }
    if (property === builderBrand) return true;
    // `await` and Pulumi probe for these, and compilers turn spread and `?.` into `apply` and `call`.
    if (property === "then" || property.startsWith("__")) return undefined;
    if (original === callable && (property === "call" || property === "bind")) return Function.prototype[property];
    if (original === callable && property === "apply") {
      // With one argument it is an Output's `apply` that was meant, and a function's would empty the field.
      return (_this: unknown, args?: unknown[]): unknown =>
        args ? this.apply(original, _this, args) : this.refuseRead();
    }
    if (shape?.open && !property.startsWith("$")) return this.createField(property, childType(place.type, property));
    if (shape !== undefined)
      throw unknownNameError(place, property, [...shape.properties.keys(), ...operations.keys()]);
    const others = operations.size > 0 ? `, or use ${[...operations.keys()].join(", ")}` : "";
    throw errorAt(place, `there is no "${property}" here. Call the field${others}.`);
  }

  has(_original: object, property: string | symbol): boolean {
    if (typeof property === "symbol") return false;
    return property === builderBrand || this.operations.has(property) || this.shape?.properties.has(property) === true;
  }

  set(_original: object, property: string | symbol): never {
    const name = String(property);
    const advice = this.place.type.kind === "map" ? `add({ ${name}: value })` : `${name}(value)`;
    throw errorAt(this.place, `"${name}" can't be assigned to. Call ${advice}.`);
  }

  defineProperty(original: object, property: string | symbol): never {
    return this.set(original, property);
  }

  deleteProperty(_original: object, property: string | symbol): never {
    const name = String(property);
    const advice = this.place.type.kind === "map" ? `remove("${name}")` : `${name}(undefined)`;
    throw errorAt(this.place, `"${name}" can't be deleted. Call ${advice}.`);
  }

  ownKeys(): never {
    return this.refuseRead();
  }

  private refuseRead(): never {
    throw errorAt(this.place, "a builder only writes. It can't be read, spread or used as a value.");
  }
}
