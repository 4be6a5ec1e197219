// Core builds the usual block's args without drafts. Partial args in front, even empty ones, make it use drafts.
import * as pulumi from "@pulumi/pulumi";
import { pod, podArgs } from "@pulumi-builders/kubernetes/core/v1";
import fc from "fast-check";
import { expect, test } from "vitest";
import { computed, known, runProgram } from "../support/programs";
import { runs } from "./runs";

type Call = (p: any, value: unknown) => unknown;

const calls: Call[] = [
  (p, value) => p.metadata.name(value),
  (p, value) => p.metadata.namespace(value),
  (p, value) => p.metadata((m: any) => m.generateName(value)),
  (p, value) => p.metadata({ name: value }),
  (p) => p.metadata({}),
  (p) => p.metadata(undefined),
  (p) => p.status(() => {}),
  (p, value) => p.metadata.labels({ b: value, 1: "one" }),
  (p, value) => p.metadata.labels(["__proto__", value], ["constructor", "c"]),
  (p, value) => p.metadata.annotations(["a", value], ["a", "again"]),
  (p) => p.metadata.annotations(),
  (p, value) => p.metadata.annotations.add({ added: value }),
  (p) => p.metadata.labels.remove("b"),
  (p, value) => p.metadata.finalizers("first", value),
  (p) => p.metadata.finalizers(),
  (p, value) => p.spec.containers((c: any) => c.name(value)),
  (p, value) => p.spec.containers({ name: "a" }, false, (c: any) => c.name("b").env((e: any) => e.name(value))),
  (p, value) => p.spec.containers((c: any) => void (c.name("app"), p.spec.hostname(value))),
  (p, value) => p.spec((s: any) => s.containers().nodeName(value)),
  (p, value) => p.spec.os.name(value),
  (p, value) => p.spec.securityContext.seLinuxOptions.user(value),
  (p) => p.spec.volumes(() => {}),
  (p) => p.spec.volumes((v: any) => v.name("scratch").emptyDir(() => {})),
];

const plainValues = ["a", "b", "", 0, false, undefined, null];

const inputs: ((name: string, value: unknown) => unknown)[] = [
  known,
  computed,
  (name, value) => pulumi.secret(known(name, value)),
  (name, value) => pulumi.secret(computed(name, value)),
  (_, value) => Promise.resolve(value),
];

const sequences = <T>(values: fc.Arbitrary<T>) =>
  fc.array(fc.tuple(fc.constantFrom(...calls), values), { maxLength: 4 });

function outcome(build: () => unknown) {
  try {
    const args = build();
    return { args, keyOrder: JSON.stringify(args) };
  } catch (error) {
    return { error: String(error) };
  }
}

test("a block alone gives the args or the error that it gives after empty partial args", () =>
  fc.assert(
    fc.property(sequences(fc.constantFrom(...plainValues)), (sequence) => {
      const block = (p: any) => sequence.forEach(([call, value]) => call(p, value));
      expect(outcome(() => podArgs(block))).toEqual(outcome(() => podArgs({}, block)));
    }),
    runs(3000),
  ));

test("with Inputs it sends the same requests, or fails alike, in an update and in a preview", () => {
  const garbled = "Calling [toString] on an [Output<T>] is not supported";
  const values = fc.tuple(fc.constantFrom(...inputs), fc.constantFrom(...plainValues, garbled));
  return fc.assert(
    fc.asyncProperty(sequences(values), fc.boolean(), async (sequence, preview) => {
      const block = (p: any) =>
        sequence.forEach(([call, [input, value]], index) => call(p, input(`source${index}`, value)));
      const send = async (args: any) => {
        const { requests, errors } = await runProgram(() => pod("p", args), { preview });
        return { request: requests.find(({ name }) => name === "p"), errors: errors.map(firstLine).toSorted() };
      };
      expect(await send(block)).toEqual(await send([{}, block]));
    }),
    runs(300),
  );
});

const firstLine = (error: unknown) => String(error).split("\n")[0];
