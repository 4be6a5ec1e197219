import { Pod } from "@pulumi/kubernetes/core/v1";
import * as pulumi from "@pulumi/pulumi";
import { pod, podArgs } from "@pulumi-builders/kubernetes/core/v1";
import fc from "fast-check";
import { expect, test } from "vitest";
import { computed, deepFreeze, known, runProgram } from "../support/programs";
import { applySteps, NoMatch } from "./naive-model";
import { runs } from "./runs";
import { play, sequences, specs, type Step } from "./steps";

type ToInput = (value: any) => unknown;

const block = (spec: unknown, steps: Step[], input: ToInput) => (p: any) =>
  p.spec(input(spec)).spec((s: unknown) => play(s, steps, input));

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !pulumi.Output.isInstance(value) && !(value instanceof Promise);

function mapChildren(value: unknown, change: ToInput): unknown {
  if (Array.isArray(value)) return value.map((item) => change(item));
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, change(inner)]))
    : value;
}

const mapStrings = (value: unknown, change: (text: string) => unknown): unknown =>
  typeof value === "string" ? change(value) : mapChildren(value, (inner) => mapStrings(inner, change));

const dice = fc.array(fc.nat(11), { minLength: 40, maxLength: 40 });

/** Wraps values at every depth, each with the wrapper that its roll picks. Most rolls pick none. */
function wrapping(rolls: number[], wrappers: ToInput[], mayWrap: (value: unknown) => boolean = () => true): ToInput {
  let next = 0;
  const input: ToInput = (value) => {
    const wrap = wrappers[rolls[next++ % rolls.length]!];
    const inner = mapChildren(value, input);
    return wrap && mayWrap(value) ? wrap(inner) : inner;
  };
  return input;
}

/** The steps, less those that fail in the model. */
const passing = (spec: unknown, steps: Step[]) =>
  steps.reduce(
    (kept: Step[], step) => (modelResult(spec, [...kept, step]) instanceof NoMatch ? kept : [...kept, step]),
    [],
  );

function modelResult(spec: unknown, steps: Step[]): unknown {
  try {
    return applySteps(spec, steps);
  } catch (error) {
    if (error instanceof NoMatch) return error;
    throw error;
  }
}

async function send(program: () => unknown, preview = false) {
  const { requests, errors } = await runProgram(program, { preview });
  expect(errors).toEqual([]);
  return requests.find(({ name }) => name === "p")!;
}

const without = (kind: Step["kind"], steps: Step[]): Step[] =>
  steps.filter((step) => step.kind !== kind).map((step) => ({ ...step, steps: without(kind, step.steps ?? []) }));

test("the result is the naive model's, and frozen inputs never throw", () =>
  fc.assert(
    fc.property(specs, sequences, (spec, all) => {
      const steps = passing(spec, all);
      expect(podArgs(block(spec, steps, deepFreeze)).spec).toStrictEqual(applySteps(spec, steps));
    }),
    runs(1500),
  ));

test("an edit fails exactly where the model's does", () =>
  fc.assert(
    fc.property(specs, sequences, (spec, steps) => {
      const run = expect(() => podArgs(block(spec, steps, (value) => value)));
      (modelResult(spec, steps) instanceof NoMatch ? run : run.not).toThrow("edit found no item");
    }),
    runs(300),
  ));

const lazily: ToInput[] = [
  (value) => Promise.resolve(deepFreeze(value)),
  (value) => pulumi.output(value).apply((resolved) => deepFreeze(resolved)),
  (value) => Promise.resolve(pulumi.output(value)),
];

// An Input counts as setting something, so the objects on its way exist even if it then sets nothing.
const setsSomething = (value: unknown): boolean =>
  isObject(value) ? Object.values(value).some(setsSomething) : value !== undefined && value !== null;

test("wrapping any part that sets something in an Output or a Promise changes no request", () =>
  fc.assert(
    fc.asyncProperty(specs, sequences, dice, async (spec, all, rolls) => {
      const steps = passing(spec, all);
      const got = await send(() => pod("p", block(spec, steps, wrapping(rolls, lazily, setsSomething))));
      expect(got).toEqual(await send(() => new Pod("p", { spec: applySteps(spec, steps) })));
    }),
    runs(150),
  ));

test("wrapping any part at all changes nothing but the empty objects on its way", () => {
  const pruned = (value: unknown): unknown => {
    const inner = mapChildren(value, pruned);
    const isEmpty = isObject(inner) && !Array.isArray(inner) && Object.values(inner).every((it) => it === undefined);
    return isEmpty ? undefined : inner;
  };
  return fc.assert(
    fc.asyncProperty(specs, sequences, dice, async (spec, all, rolls) => {
      const steps = passing(spec, without("$ifSet", all));
      const { inputs } = await send(() => pod("p", block(spec, steps, wrapping(rolls, lazily))));
      expect(pruned(inputs["spec"])).toEqual(pruned(applySteps(spec, steps)));
    }),
    runs(150),
  );
});

test("a secret never comes out plain, and no dependency is lost", () => {
  // Each string says where it came from.
  const marked = (mark: string, value: unknown) => mapStrings(value, (text) => `${text}<${mark}>`);
  const program = (spec: unknown, steps: Step[], rolls: number[]) => () => {
    let count = 0;
    const from = (source: typeof known) => (value: unknown) => {
      const name = `source${++count}`;
      return pulumi.all([source(name, 0), marked(name, value)]).apply(([, resolved]) => resolved);
    };
    const secret = (value: unknown) => pulumi.secret(marked("secret", value));
    return pod("p", block(spec, steps, wrapping(rolls, [secret, from(known), from(computed)])));
  };
  const hideSecrets = (_: string, value: any) => (value?.[pulumi.runtime.specialSigKey] ? undefined : value);

  return fc.assert(
    fc.asyncProperty(specs, sequences, dice, async (spec, steps, rolls) => {
      const run = program(spec, without("edit", steps), rolls);
      const requests = [await send(run), await send(run, true)];
      const sources = JSON.stringify(requests[0]!.inputs).match(/source\d+/g) ?? [];
      for (const { inputs, dependencies } of requests) {
        expect(JSON.stringify(inputs, hideSecrets)).not.toContain("<secret>");
        const names = (dependencies["spec"] ?? []).map((urn) => urn.split("::").at(-1));
        expect(names).toEqual(expect.arrayContaining(sources));
      }
    }),
    runs(100),
  );
});

test("in what the SDK is handed, an untouched plain sibling is still plain", () => {
  /** The base's strings that can be reached without passing an Input. An undecided `remove` lifts a list of them. */
  const plainStrings = (value: unknown, path = ""): string[] =>
    isObject(value)
      ? Object.entries(value).flatMap(([key, inner]) =>
          /^(args|searches)$/.test(key) ? [] : plainStrings(inner, `${path}/${key}`),
        )
      : value === "base"
        ? [path]
        : [];
  const withSiblings = (value: any): unknown =>
    isObject(value) && !Array.isArray(value)
      ? { ...(mapChildren(value, withSiblings) as object), sibling: "base" }
      : mapChildren(value, withSiblings);
  // Names stay plain, since an undecided `where` lifts its item.
  const secretValues: ToInput = (value) =>
    typeof value === "string"
      ? pulumi.secret(value)
      : isObject(value) && "name" in value
        ? { ...(mapChildren(value, secretValues) as object), name: value.name }
        : mapChildren(value, secretValues);
  const hide = (steps: Step[]): Step[] =>
    steps.map((step) => ({
      ...step,
      value: step.kind === "removeKeys" ? step.value : secretValues(step.value),
      steps: hide(step.steps ?? []),
    }));

  fc.assert(
    fc.property(specs.map(withSiblings), sequences, (spec, all) => {
      const steps = passing(spec, all);
      const handed = podArgs(block(spec, hide(steps), (value) => value)).spec;
      expect(plainStrings(handed).toSorted()).toEqual(plainStrings(applySteps(spec, steps)).toSorted());
    }),
    runs(500),
  );
});
