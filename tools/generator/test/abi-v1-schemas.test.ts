// abi-v1-schemas/builders was generated from abi-v1-schemas/crd.yaml and sdk, and has what schemas added to the format:
// `nullable`, `like`, `lacks`, `variant` and the stored model. Like abi-v1/builders, it is never generated again.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { simulate } from "@pulumi-builders/testing";
import { expect, test } from "vitest";
import { modelFile, restoreModel, typeKey } from "../src";
import * as program from "./abi-v1-schemas/program";
import { typeErrors } from "./support/project";

const folder = path.join(__dirname, "abi-v1-schemas");
const load = createRequire(path.join(folder, "builders/"));
const builders = { kinds: load("./example.com/v1"), meta: load("./meta/v1/inputs") };

test("stored builders compile", () => {
  expect(typeErrors(folder, ["program.ts"])).toEqual([]);
});

test("their resource has its type and outputs, keeps nulls, and is covered by a rule for the SDK's type", async () => {
  const mocks = { newResource: () => ({ id: "id", state: { status: { shipped: true } } }), call: () => ({}) };
  const stack = await simulate(() => program.create(builders), { mocks });
  expect(stack.outputs).toEqual({ shipped: true });
  const { type, inputs } = stack.one(builders.kinds.order);
  expect({ type, inputs }).toEqual({
    type: "kubernetes:example.com/v1:Order",
    inputs: {
      apiVersion: "example.com/v1",
      kind: "Order",
      metadata: { name: "first" },
      spec: {
        customer: "ada",
        coupon: null,
        notes: ["a", null],
        depots: { matchLabels: { region: "north", open: "yes" } },
      },
    },
  });
});

test("they know what their schema lacks", () =>
  expect(simulate(() => program.setsWhatItLacks(builders))).rejects.toThrow(
    "spec.depots.matchExpressions: the SDK's type has this field, but the schema doesn't",
  ));

test("their stored model is still read", () => {
  const { modules, shapes } = restoreModel(readFileSync(path.join(folder, "builders", modelFile), "utf8"))!;
  expect(modules.flatMap(({ resources }) => resources)).toMatchObject([
    { functionName: "order", token: "kubernetes:example.com/v1:Order", base: { args: { kind: "Order" } } },
  ]);
  const fieldsOf = (name: string) => shapes.get(`example.com/v1/inputs#${name}ArgsBuilder`)!.fields;
  expect(fieldsOf("OrderSpec").map(({ name, required, type }) => [name, required, typeKey(type)])).toEqual([
    ["customer", true, "string"],
    ["coupon", false, "string | null"],
    ["notes", false, "list<string | null>"],
    ["depots", false, "example.com/v1/inputs#OrderSpecDepotsArgsBuilder"],
  ]);
  expect(fieldsOf("OrderSpecDepots")).toMatchObject([
    { name: "matchLabels" },
    { name: "matchExpressions", lacking: true },
  ]);
});
