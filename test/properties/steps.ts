// Random sequences of operations on a part of Kubernetes' PodSpec that has every kind of field.
import fc from "fast-check";

type Type = "string" | "list" | "map" | { fields: Fields } | { items: Fields };
type Fields = Record<string, Type>;

const podSpec: Fields = {
  hostname: "string",
  nodeSelector: "map",
  securityContext: { fields: { seLinuxOptions: { fields: { user: "string", role: "string" } } } },
  dnsConfig: { fields: { searches: "list", options: { items: { value: "string" } } } },
  initContainers: {
    items: {
      image: "string",
      args: "list",
      env: { items: { value: "string" } },
      resources: { fields: { limits: "map" } },
    },
  },
};

/** One call at `path`. `value` is its argument, and `steps` are its block's calls. */
export interface Step {
  path: string[];
  kind:
    | "set"
    | "block"
    | "$use"
    | "$defaults"
    | "$ifSet"
    | "add"
    | "addAll"
    | "remove"
    | "addEntries"
    | "removeKeys"
    | "each"
    | "edit"
    | "upsert"
    | "removeWhere";
  value?: any;
  where?: { name: string };
  steps?: Step[];
}

// Few values, so that keys collide and `where` matches.
const word = fc.constantFrom("a", "b", "c", "");
const nothing = fc.constantFrom(undefined, null);
const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 3 });
const entries = <T>(value: fc.Arbitrary<T>) => fc.dictionary(word, value, { maxKeys: 3, noNullPrototype: true });
const where = fc.record({ name: word }, { noNullPrototype: true });

function objectOf(fields: Fields, of: (type: Type) => fc.Arbitrary<unknown>) {
  const model = Object.fromEntries(Object.entries(fields).map(([key, type]) => [key, of(type)]));
  return fc.record(model, { requiredKeys: [], noNullPrototype: true });
}

const itemOf = (fields: Fields) =>
  fc.tuple(where, objectOf(fields, valueOf)).map(([name, rest]) => ({ ...name, ...rest }));

function valueOf(type: Type): fc.Arbitrary<unknown> {
  if (type === "string") return word;
  if (type === "list") return few(word);
  if (type === "map") return entries(word);
  return "fields" in type ? objectOf(type.fields, valueOf) : few(itemOf(type.items));
}

function partialOf(type: Type): fc.Arbitrary<unknown> {
  const present =
    type === "map"
      ? entries(fc.oneof(word, word, nothing))
      : typeof type === "object" && "fields" in type
        ? objectOf(type.fields, partialOf)
        : valueOf(type);
  return fc.oneof({ arbitrary: present, weight: 4 }, nothing);
}

function callsOn(type: Type, path: string[]): fc.Arbitrary<Step>[] {
  const call = (kind: Step["kind"], rest: Record<string, fc.Arbitrary<unknown>>) =>
    fc.record(rest).map((parts): Step => ({ path, kind, ...parts }));
  const set = call("set", { value: fc.oneof({ arbitrary: valueOf(type), weight: 4 }, nothing) });
  if (type === "string") return [set];
  if (type === "list")
    return [set, ...(["add", "addAll", "remove"] as const).map((kind) => call(kind, { value: few(word) }))];
  if (type === "map") {
    return [
      set,
      call("addEntries", { value: entries(fc.option(word, { nil: undefined })) }),
      call("removeKeys", { value: few(word) }),
    ];
  }
  if ("items" in type) {
    const steps = few(stepIn(type.items));
    return [
      set,
      ...(["add", "addAll"] as const).map((kind) => call(kind, { value: valueOf(type) })),
      ...(["each", "edit", "upsert"] as const).map((kind) => call(kind, { where, steps })),
      call("each", { steps }),
      call("removeWhere", { where }),
    ];
  }
  const steps = few(stepIn(type.fields));
  const merges = (["$use", "$defaults"] as const).map((kind) =>
    call(kind, { value: objectOf(type.fields, partialOf) }),
  );
  return [set, call("block", { steps }), call("$ifSet", { steps }), ...merges, ...callsIn(type.fields, path)];
}

function callsIn(fields: Fields, path: string[]): fc.Arbitrary<Step>[] {
  return Object.entries(fields).flatMap(([key, type]) => callsOn(type, [...path, key]));
}

function stepIn(fields: Fields): fc.Arbitrary<Step> {
  const merge = fc
    .tuple(fc.constantFrom("$use", "$defaults"), objectOf(fields, partialOf))
    .map(([kind, value]): Step => ({ path: [], kind, value }));
  return fc.oneof(merge, ...callsIn(fields, []));
}

export const specs = objectOf(podSpec, valueOf).map((spec) => ({ containers: [], ...spec }));
export const sequences = fc.array(stepIn(podSpec), { minLength: 1, maxLength: 12, size: "max" });

/** Makes the calls on a real builder. `input` may turn each argument into an Input. */
export function play(builder: any, steps: Step[], input: (value: unknown) => any): void {
  for (const { path, kind, value, where, steps: inner = [] } of steps) {
    const field = path.reduce((object, key) => object[key], builder);
    const block = (nested: unknown) => play(nested, inner, input);
    const match = where === undefined ? [] : [{ name: input(where.name) }];
    const calls: Record<Step["kind"], () => unknown> = {
      set: () => field(input(value)),
      block: () => field(block),
      $use: () => field.$use(input(value)),
      $defaults: () => field.$defaults(input(value)),
      $ifSet: () => field.$ifSet(block),
      add: () => field.add(...value.map((item: unknown) => input(item))),
      addAll: () => field.addAll(input(value)),
      remove: () => field.remove(...value.map((item: unknown) => input(item))),
      addEntries: () => field.add(input(value)),
      removeKeys: () => field.remove(...value),
      each: () => field.each(...match, block),
      edit: () => field.edit(...match, block),
      upsert: () => field.upsert(...match, block),
      removeWhere: () => field.remove(...match),
    };
    calls[kind]();
  }
}
