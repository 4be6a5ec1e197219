// A transform that returns options makes the SDK build them all anew, and the engine then takes some and not others.
import { readFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { lockfileSdk, prepareRun, type Sdk } from "../support/engine/runs";
import { deployed, useEngine, type Resources } from "../support/engine/stack";
import { scratchFolder } from "../support/project";
import { carried, cases, places, refused, seenFile } from "./options-program";

const folder = scratchFolder("options");
let sdk: Sdk;

beforeAll(async () => {
  await useEngine(folder);
  sdk = lockfileSdk(folder);
});

test("every option that the SDK declares is accounted for", () => {
  const declarations = readFileSync(require.resolve("@pulumi/pulumi/resource.d.ts"), "utf8");
  const interfaces = declarations.match(/^export interface (Custom|Component)?ResourceOptions\b.*?^}/gms)!;
  const declared = interfaces.join().match(/(?<=^ {4})\w+(?=\?:)/gm)!;
  // conda-forge's engine is older than these, so test/cases checks them in the SDK's reply.
  const tooNew = ["hooks", "replaceWith", "replacementTrigger"];
  expect(declared.filter((name) => !refused.includes(name)).toSorted()).toEqual([...carried, ...tooNew].toSorted());
});

/** The order of aliases means nothing, and to the engine one that names no parent has the resource's own. */
const showAlias = (alias: any) =>
  JSON.stringify(alias.parent?.endsWith("::name (parent)") ? { ...alias, parent: undefined } : alias);

// A plan has some of the options, the state has others, and the next transform is handed the rest.
describe.each([
  { kind: "inline", step: "preview" },
  { kind: "local", step: "update" },
] as const)("in the $step of a program that is $kind", ({ kind, step }) => {
  let resources: Resources;
  let seen: Record<string, unknown>;

  beforeAll(async () => {
    const run = await prepareRun(sdk, kind, path.join(__dirname, "options-program.ts"), "program");
    resources = step === "preview" ? await run.plan() : await run.up().then(() => deployed(run.stack));
    seen = JSON.parse(readFileSync(path.join(run.stack.workspace.workDir, seenFile), "utf8"));
  });

  function optionsOf(name: string): unknown {
    const all = [name, `${name} (child)`].map((it) => ({ ...resources[it], inputs: undefined, handedOn: seen[it] }));
    return JSON.parse(JSON.stringify(all).replaceAll(name, "name"), (key, value) =>
      key === "aliases" ? value.map(showAlias).toSorted() : value,
    );
  }

  test.each(cases)("a rule sets $name, and every other option stays", ({ name }) => {
    expect(resources[`${name}, twin`]).toBeDefined();
    for (const place of places) expect(optionsOf(`${name}, ${place}`), place).toEqual(optionsOf(`${name}, twin`));
  });

  test.each(refused)("a rule throws for %s", (option) => {
    expect(seen[option]).toContain(`a rule can't set the option "${option}"`);
  });

  test("a rule throws on a plugin's component that has providers", () => {
    expect(seen["with providers"]).toContain("a component that has providers");
  });

  test("a rule throws for a component's provider, which its children would not get", () => {
    expect(seen["given a provider"]).toContain(`a rule can't set the option "provider"`);
  });

  test("control: the engine takes a transform's dependsOn only from the resource's own, and its import from none", () => {
    const byHand = places.map((place) => resources[`by hand, ${place}`]!);
    expect(byHand.map(({ dependencies }) => dependencies)).toEqual([["a"], [], []]);
    expect(byHand.map(({ importID }) => importID)).toEqual([undefined, undefined, undefined]);
  });
});
