// A converted manifest against what kubectl reads from it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { convertYaml, sentBy, trickyFile } from "../../tools/converter/test/support/manifests";
import { localKubectl } from "./local-kubectl";

const patchLocally = localKubectl();

const sorted = (objects: any[]) => objects.toSorted((a, b) => a.metadata.name.localeCompare(b.metadata.name));

test("tricky scalars, anchors and lists are sent as kubectl reads them", async () => {
  const text = readFileSync(trickyFile, "utf8");
  const theirs = await patchLocally(text, {}, "merge");
  expect(theirs).toHaveLength(5);
  expect(sorted(Object.values(await sentBy(convertYaml(text).code)))).toEqual(sorted(theirs));
});
