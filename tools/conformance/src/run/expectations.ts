import { membersOf, type Sdk, type ValueType } from "@pulumi-builders/generator";
import { pathOfStandIn, type Expected } from "./stand-ins";

/** The SDK's exports, which also note in `expected` what kind of value each stand-in in their args stands for. */
export function watchSdk(exports: object, module: string, sdk: Sdk, expected: Expected): object {
  const { resources = [], invokes = [] } = sdk.modules.find(({ path }) => path === module) ?? {};
  return new Proxy(Object.create(null) as object, {
    get(_, key) {
      const member: unknown = Reflect.get(exports, key);
      const below = [module, String(key)].filter(Boolean).join("/");
      if (sdk.modules.some(({ path }) => `${path}/`.startsWith(`${below}/`)))
        return watchSdk(member as object, below, sdk, expected);

      const shape =
        resources.find(({ className }) => className === key)?.args ??
        invokes.find(({ name }) => name === key)?.args?.shape;
      if (shape === undefined) return member;
      const watch = (args: unknown): void => note(args, { kind: "object", shape, input: false }, sdk, expected);
      return new Proxy(member as new () => object, {
        apply: (target, self, args) => (watch(args[0]), Reflect.apply(target, self, args)),
        construct: (target, args) => (watch(args[1]), Reflect.construct(target, args) as object),
      });
    },
  });
}

function note(value: unknown, type: ValueType, sdk: Sdk, expected: Expected): void {
  const path = pathOfStandIn(value);
  if (path !== undefined) {
    if (!type.input || type.kind === "list" || type.kind === "map" || type.kind === "object") expected.set(path, type);
    return;
  }
  // A rejection is the run's to report.
  if (value instanceof Promise) value.then((result) => note(result, type, sdk, expected)).catch(() => {});
  const isLiteral =
    Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);
  for (const member of isLiteral ? membersOf(type) : []) {
    for (const [key, child] of Object.entries(value as object)) {
      const fields = member.kind === "object" ? sdk.shapes.get(member.shape)!.fields : [];
      const childType = "item" in member ? member.item : fields.find(({ name }) => name === key)?.type;
      if (childType !== undefined) note(child, childType, sdk, expected);
    }
  }
}
