// Examples name what is declared elsewhere: `exampleRole.arn`, `subnets.map(…)`, `std.file(…)`. A stand-in answers
// to any use, and is an Output of its own path, so that a value sent to the wrong field shows.
import type { ValueType } from "@pulumi-builders/generator";
import * as pulumi from "@pulumi/pulumi";

/** The type of the field that each stand-in is given to, by its path, where an Output of a string won't do. */
export type Expected = Map<string, ValueType>;

const paths = new WeakMap<object, string>();
const listMethods = /^(map|flatMap|filter|forEach|reduce|slice|concat|join|length)$/;

export function pathOfStandIn(value: unknown): string | undefined {
  return paths.get(value as object);
}

/** `awaitable` is for what a call returns, which may be a Promise. What that resolves to must have no `then`. */
export function standIn(path: string, expected: Expected, awaitable = false): unknown {
  const type = expected.get(path);
  if (type !== undefined && !awaitable) {
    const value = type.kind === "list" ? [path] : type.kind === "map" || type.kind === "object" ? { path } : path;
    return type.input ? pulumi.output(value) : value;
  }
  const output = pulumi.output(path);
  const list = (): unknown[] => [0, 1].map((index) => standIn(`${path}.${index}`, expected));
  const call = (callback: (value: unknown) => unknown): unknown => callback(standIn(path, expected));

  const get = (_: object, key: string | symbol): unknown => {
    if (key === "then")
      return awaitable ? (callback: typeof call) => Promise.resolve().then(() => call(callback as never)) : undefined;
    if (key === "apply") return call;
    if (key === Symbol.toPrimitive || key === "toString" || key === "toJSON") return () => path;
    if (key === Symbol.iterator || (typeof key === "string" && listMethods.test(key))) {
      const member: unknown = Reflect.get(list(), key);
      return typeof member === "function" ? member.bind(list()) : member;
    }
    const isOwn = typeof key === "symbol" || key.startsWith("__") || key in output;
    return isOwn ? Reflect.get(output, key) : standIn(`${path}.${key}`, expected);
  };
  const proxy = new Proxy({}, { get, getPrototypeOf: () => Object.getPrototypeOf(output) as object });
  paths.set(proxy, path);
  return proxy;
}

/** Stands for a package that a program may not, or can't, load. */
export function standInModule(path: string, expected: Expected): object {
  return new Proxy(function () {}, {
    get: (_, key) => (typeof key === "string" ? standInModule(`${path}.${key}`, expected) : undefined),
    apply: () => standIn(`${path}()`, expected, true),
    construct: (_, [name]) => standIn(`${path}(${String(name)})`, expected) as object,
  });
}
