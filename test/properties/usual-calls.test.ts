// Core records a call with one simple argument by a shortcut. Lists and literals have a twin that means the same and
// can't take it: a list gets a second, skipped item, and a literal loses its prototype.
import * as pulumi from "@pulumi/pulumi";
import { pod, podArgs } from "@pulumi-builders/kubernetes/core/v1";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { computed, known, runProgram } from "../support/programs";
import { runs } from "./runs";

const short = { items: (item: unknown) => [item], record: (literal: object) => literal };
const long: typeof short = {
  items: (item) => [item, undefined],
  record: (literal) => Object.setPrototypeOf(literal, null),
};

type Call = (p: any, way: typeof short, key: string, value: unknown) => unknown;

/** A list's lone Input may be the whole list, so with Inputs this call has no twin. */
const loneScalar: Call = (p, { items }, _, value) => p.metadata.finalizers(...items(value ?? "none"));

const calls: Call[] = [
  (p, { record }, key, value) => p.metadata.labels(record({ first: "1", [key]: value })),
  (p, { record }, key, value) => p.metadata.annotations(record({ [key]: value })),
  (p, { record }) => p.metadata.labels(record({})),
  (p, { record }, key, value) => p.metadata(record({ [key]: value, namespace: "default" })),
  (p, { record }, key, value) => p.metadata(record({ labels: { [key]: value } })),
  (p, _, key, value) => p.metadata.labels.add([key, value]),
  (p, { items }, key, value) => p.spec.containers(...items({ name: "app", [key]: value })),
  (p, { items }, _, value) => p.spec.containers(...items((c: any) => c.name(value))),
  (p, { items }) => p.spec.containers(...items(() => {})),
  (p, { items }) => p.spec.containers(...items((c: any) => void (c.name("a"), p.spec.containers.add({ name: "b" })))),
  (p, { items }) => p.spec.containers(...items(p.spec.hostname)),
  (p, { items }) => p.metadata.finalizers(...items(() => {})),
  (p, { items }, _, value) => p.spec.containers.each((c: any) => c.env(...items({ name: "A", value }))),
];

const garbled = "Calling [toString] on an [Output<T>] is not supported";
const keys = fc.constantFrom("name", "image", "1", "__proto__", "__pulumiOutput", "constructor", garbled);

const sequences = <T>(usable: Call[], values: fc.Arbitrary<T>) =>
  fc.array(fc.tuple(fc.constantFrom(...usable), keys, values), { minLength: 1, maxLength: 3 });

function outcome(build: () => unknown) {
  try {
    return { json: JSON.stringify(build()) };
  } catch (error) {
    return { error: String(error) };
  }
}

test("a call gives the args or the error that its twin gives", () => {
  const values = fc.constantFrom<unknown>("a", "", 0, 7, false, undefined, null, garbled, 1n, new Date(0), () => {});
  fc.assert(
    fc.property(sequences([...calls, loneScalar], values), (sequence) => {
      const build = (way: typeof short) =>
        outcome(() => podArgs((p) => sequence.forEach(([call, key, value]) => call(p, way, key, value))));
      expect(build(short)).toEqual(build(long));
    }),
    runs(3000),
  );
});

test("with Inputs in literals and blocks it sends the same requests, or fails alike", () => {
  const inputs: ((name: string, value: unknown) => unknown)[] = [
    known,
    computed,
    (name, value) => pulumi.secret(known(name, value)),
    (_, value) => Promise.resolve(value),
  ];
  const values = fc.tuple(fc.constantFrom(...inputs), fc.constantFrom<unknown>("a", undefined, null, garbled));
  return fc.assert(
    fc.asyncProperty(sequences(calls, values), fc.boolean(), async (sequence, preview) => {
      const send = async (way: typeof short) => {
        const block = (p: any) =>
          sequence.forEach(([call, key, [input, value]], index) => call(p, way, key, input(`source${index}`, value)));
        const { requests, errors } = await runProgram(() => pod("p", block), { preview });
        return {
          request: requests.find(({ name }) => name === "p"),
          errors: errors.map((error) => String(error).split("\n")[0]).toSorted(),
        };
      };
      expect(await send(short)).toEqual(await send(long));
    }),
    runs(300),
  );
});

test("a literal is copied at the call", () => {
  const labels = { app: "web" };
  const container = { name: "app" };
  const args = podArgs((p) => {
    p.metadata.labels(labels);
    p.spec.containers(container);
    labels.app = container.name = "changed";
  });
  expect(args).toEqual({ metadata: { labels: { app: "web" } }, spec: { containers: [{ name: "app" }] } });
});

test.each<[string, (p: any, literal: object) => unknown, unknown]>([
  ["an object", (p, literal) => p.metadata(literal), { app: "web" }],
  ["a list's item", (p, literal) => p.spec.containers(literal), ["a"]],
  ["a map of strings", (p, literal) => p.metadata.labels(literal), "a"],
  ["a map with a Promise", (p, literal) => p.metadata.labels(literal), Promise.resolve("a")],
])("a getter in %s runs once", (_, call, other) => {
  const get = vi.fn(() => "app");
  const literal = Object.assign(Object.defineProperty({}, "name", { get, enumerable: true }), { other });
  podArgs((p) => void call(p, literal));
  expect(get).toHaveBeenCalledOnce();
});

test("each item gets its own map of numbers", () => {
  const { spec }: any = podArgs((p: any) => {
    p.spec.containers({ name: "a" }, { name: "b" });
    p.spec.containers.each((c: any) => c.resources.limits({ cpu: 1 }));
  });
  expect(spec.containers[0].resources.limits).toEqual({ cpu: 1 });
  expect(spec.containers[0].resources.limits).not.toBe(spec.containers[1].resources.limits);
});
