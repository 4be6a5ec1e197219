// Mocks never run transforms. A program runs in two ways here, because the SDK calls transforms differently in each:
// as a project on disk, the way `pulumi up` runs it, and inline under the Automation API.
import { symlinkSync } from "node:fs";
import path from "node:path";
import type { Stack } from "@pulumi/pulumi/automation";
import * as s3 from "@pulumi-builders/aws/s3";
import { beforeAll, describe, expect, test } from "vitest";
import { createStack, deployed, planned, stateFile, useEngine, type Resources } from "../support/engine/stack";
import { scratchFolder, workspaceRoot, writeTree } from "../support/project";
import * as programs from "./transform-programs";

const folder = scratchFolder("transforms");

beforeAll(async () => {
  await useEngine(folder);
  symlinkSync(path.join(workspaceRoot, "node_modules"), path.join(folder, "node_modules"));
});

/** A stack of the project on disk, which now runs this program. */
function stackFor(program: keyof typeof programs): Promise<Stack> {
  const file = JSON.stringify(path.join(__dirname, "transform-programs.ts"));
  writeTree(folder, { "index.js": `module.exports = require(${file}).${program};` });
  return createStack(folder, program, { PULUMI_NODEJS_TRANSPILE_ONLY: "true" });
}

describe.each([
  { kind: "local", operation: {}, cases: { ...programs.cases, ...programs.localCases } },
  { kind: "inline", operation: { program: programs.inline }, cases: programs.cases },
] as const)("in a program that is $kind", ({ kind, operation, cases }) => {
  let stack: Stack;
  const seen = {} as Record<"preview" | "update", Resources>;

  beforeAll(async () => {
    stack = await stackFor(kind);
    seen.preview = await planned(stack, operation);
    await stack.up(operation);
    seen.update = await deployed(stack);
  });

  describe.each(["preview", "update"] as const)("in %s, a transform", (step) => {
    test.each(Object.keys(cases))("%s", (name) => {
      expect(seen[step][name]).toBeDefined();
      expect(seen[step][name]).toEqual(seen[step][`${name} (twin)`]);
    });

    test("of a parent adds a secret and a property's dependency, and hides no sibling", () => {
      const { inputs, propertyDependencies } = seen[step]["inherited"]!;
      expect(inputs["spec"].template.spec.containers[0].env.map(({ value }: any) => value)).toEqual(
        step === "preview"
          ? ["plain", "secret", "unknown", "unknown", "secret"]
          : ["plain", { secret: "hush-token" }, "arn:assets", "arn:logs", { secret: "hush-key" }],
      );
      expect(propertyDependencies).toEqual({ spec: ["assets", "logs"] });
    });

    test("keeps an asset", () => {
      expect(seen[step]["asset"]!.inputs).toMatchObject({ key: "hello", source: { text: "hello" } });
    });

    test("without builders is seen to lose a dependency, a secret or protect", () => {
      expect(seen[step]["loses a dependency"]!.propertyDependencies).toEqual({});
      expect(seen[step]["leaks a secret"]!.inputs["stringData"]).toEqual({ a: "hush-leaked" });
      expect(seen[step]["loses protect"]!.protect).toBe(false);
    });
  });

  test("the state file shows no secret but the one that the control leaks", () => {
    expect(new Set(stateFile(folder, stack).match(/hush-\w+/g))).toEqual(new Set(["hush-leaked"]));
  });

  test("a second preview has no changes", async () => {
    const { changeSummary } = await stack.preview(operation);
    expect(Object.keys(changeSummary)).toEqual(["same"]);
  });

  test("the engine refuses to destroy a transformed child that inherits protect", async () => {
    const name = "reaches a component's grandchild, which inherits protect";
    const { deployment } = await stack.exportStack();
    const { urn } = deployment.resources.find(({ urn }: { urn: string }) => urn.endsWith(`::${name}`));
    await expect(stack.destroy({ target: [urn] })).rejects.toThrow(/cannot be deleted\s+because it is protected/);
  });
});

// Returned options pass through the SDK, which makes an unset `protect` false and drops `hideDiffs`. An engine as old
// as conda-forge's has neither, so the reply itself is checked.
test("a transform's reply leaves the options out", async () => {
  const resource = { custom: true, type: "aws:s3/bucket:Bucket", name: "web", props: {}, opts: { protect: false } };
  const reply = await s3.bucket.transform((b) => b.forceDestroy(true))(resource);
  expect(reply).toStrictEqual({ props: { forceDestroy: true } });
});

describe("a transform that fails stops the update before the resource is made", () => {
  test.each([
    {
      program: "leavesOutRequiredField",
      operation: {},
      message:
        'transform of kubernetes:apps/v1:Deployment "web": missing required field spec.template.spec.containers[1].name',
    },
    { program: "changesOptions", operation: { program: programs.changesOptions }, message: "opts can only be read" },
    { program: "holdsResource", operation: { program: programs.holdsResource }, message: "role: holds a resource" },
  ] as const)("$program", async ({ program, operation, message }) => {
    const stack = await stackFor(program);
    await expect(stack.up(operation)).rejects.toThrow(message);
    expect(await deployed(stack)).not.toHaveProperty("web");
  });
});
