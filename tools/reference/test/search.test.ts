import { expect, test } from "vitest";
import type { SearchIndex } from "../browser/index-format";
import { createSearch } from "../browser/search";

const fieldNames = ["bucket", "bucketPrefix", "containers", "initContainers", "$ref"];
const cloud: SearchIndex = {
  site: "cloud",
  fieldNames,
  pages: [
    ["a", "function", "s3", "getBucket", "GetBucketArgsBuilder", [0]],
    ["b", "resource", "s3", "bucketPolicy", "BucketPolicyArgsBuilder", [0]],
    ["c", "resource", "lightsail", "bucket", "BucketArgsBuilder", []],
    ["d", "resource", "s3", "bucket", "BucketArgsBuilder", [1]],
    ["e", "module", "", "s3", "", []],
  ],
};
const cluster: SearchIndex = {
  site: "cluster",
  fieldNames,
  pages: [
    ["f", "input type", "core/v1", "PodSpecPatchArgsBuilder", "", [2, 3]],
    ["g", "input type", "core/v1", "PodSpecArgsBuilder", "", [3, 2, 4]],
  ],
};
const search = createSearch([cloud, cluster]);
const found = (query: string) =>
  search(query).map(({ file, kind, name }) => (kind === "field" ? `${file}#${name}` : file));

test.each([
  ["a whole name first, then resources", "Bucket", ["d", "c", "b", "a#bucket", "b#bucket", "d#bucketPrefix", "a"]],
  ["a module", "s3", ["e"]],
  ["a name in a module, in any order", "bucket lightsail", ["c"]],
  ["a resource by its builder", "BucketPolicyArgsBuilder", ["b"]],
  ["a builder by its args function", "podSpecArgs", ["g"]],
  ["a builder without its suffix", "podspec", ["g", "f"]],
  ["a builder's field", "PodSpec.containers", ["g#containers", "f#containers", "g#initContainers", "f#initContainers"]],
  ["a name with a sign", "$ref", ["g#$ref", "d#bucketPrefix"]],
  ["a name with a typo", "initContianers", ["g#initContainers", "f#initContainers"]],
  ["nothing for an unknown name", "zebra", []],
  ["nothing for signs alone", ".*(", []],
])("finds %s", (_, query, results) => {
  expect(found(query)).toEqual(results);
});

test("says where a result is", () => {
  expect(search("initContainers")[0]).toEqual({
    source: 1,
    file: "g",
    kind: "field",
    name: "initContainers",
    place: "PodSpecArgsBuilder · cluster/core/v1",
  });
});
