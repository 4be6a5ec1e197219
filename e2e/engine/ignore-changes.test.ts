// The engine, not the provider, reads the paths in `ignoreChanges`, and it skips one that leads nowhere without a word.
import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import { beforeAll, expect, test } from "vitest";
import { createStack, deployed, useEngine, type Resources } from "../support/engine/stack";
import { scratchFolder } from "../support/project";

const folder = scratchFolder("ignore-changes");

const { path } = apps.deployment;
const keys = ["plain", "example.com/a.b", 'say "hi"', "a[0]", "two words", "café", "0", "back\\slash"];

/** Each is a resource, with the values that must stay as they were when all its values change. */
const cases = [
  { name: "a field", path: path((d) => d.spec.replicas), kept: ["replicas"] },
  { name: "an index", path: path((d) => d.spec.template.spec.containers[1].image), kept: ["image 1"] },
  {
    name: "a wildcard in a list",
    path: path((d) => d.spec.template.spec.containers["*"].image),
    kept: ["image 0", "image 1"],
  },
  { name: "a wildcard in a map", path: path((d) => d.metadata.annotations["*"]), kept: keys },
  ...keys.map((key) => ({ name: `the key ${key}`, path: path((d) => d.metadata.annotations[key]), kept: [key] })),
  { name: "control: a key written without quotes", path: "metadata.annotations.example.com/a.b", kept: [] },
];

const program = (version: number) => async () => {
  for (const { name, path } of cases) {
    apps.deployment(
      name,
      (d) => {
        d.metadata.annotations(Object.fromEntries(keys.map((key) => [key, `${version}`])));
        d.spec((spec) => void spec.replicas(version).selector({}));
        d.spec.template.spec.containers({ name: "a", image: `${version}` }, { name: "b", image: `${version}` });
      },
      { ignoreChanges: [path] },
    );
  }
};

let resources: Resources;

beforeAll(async () => {
  await useEngine(folder);
  const stack = await createStack(folder, "ignore-changes");
  await stack.up({ program: program(1) });
  await stack.up({ program: program(2) });
  resources = await deployed(stack);
});

test.each(cases)("$name: $path", ({ name, kept }) => {
  const { metadata, spec } = resources[name]!.inputs;
  const [first, second] = spec.template.spec.containers;
  const all = [...keys, "replicas", "image 0", "image 1"];
  expect({
    ...metadata.annotations,
    replicas: `${spec.replicas}`,
    "image 0": first.image,
    "image 1": second.image,
  }).toEqual(Object.fromEntries(all.map((value) => [value, kept.includes(value) ? "1" : "2"])));
});
