import { expect, test } from "vitest";
import type { SearchIndex } from "../browser/index-format";
import { createSearch } from "../browser/search";

const entries: SearchIndex["entries"] = [
  ["bucket", "field", 0],
  ["bucketPrefix", "field", 1],
  ["containers", "field", 0],
  ["initContainers", "field", 0],
  ["$ref", "field", 0],
  ["address", "output", 0],
  ["StorageTier", "enum", 0, "tier"],
];
const cloud: SearchIndex = {
  site: "cloud",
  entries,
  pages: [
    ["a", "function", "s3", "getBucket", "GetBucketArgsBuilder", 0, [0]],
    ["b", "resource", "s3", "bucketPolicy", "BucketPolicyArgsBuilder", 0, [0]],
    ["c", "resource", "lightsail", "bucket", "BucketArgsBuilder", 0, [5, 6]],
    ["d", "resource", "s3", "bucket", "BucketArgsBuilder", 0, [1]],
    ["e", "module", "", "s3", "", 0, []],
    ["h", "resource", "old", "queue", "QueueArgsBuilder", 1, []],
    ["i", "resource", "newer", "queue", "QueueArgsBuilder", 0, []],
  ],
};
const cluster: SearchIndex = {
  site: "kubernetes",
  entries,
  pages: [
    ["f", "input type", "core/v1", "PodSpecPatchArgsBuilder", "", 0, [2, 3]],
    ["g", "input type", "core/v1", "PodSpecArgsBuilder", "", 0, [3, 2, 4]],
  ],
};
const search = createSearch([cloud, cluster]);
const found = (query: string, find = search) =>
  find(query).map(({ file, anchor }) => (anchor ? `${file}#${anchor}` : file));

test.each([
  ["a whole name first, then resources", "Bucket", ["d", "c", "b", "b#bucket", "a#bucket", "d#bucketPrefix", "a"]],
  ["a module", "s3", ["e"]],
  ["a name in a module, in any order", "bucket lightsail", ["c"]],
  ["a name by its plural", "lightsail buckets", ["c"]],
  ["a resource by its builder", "BucketPolicyArgsBuilder", ["b"]],
  ["a builder by its args function", "podSpecArgs", ["g"]],
  ["a builder without its suffix", "podspec", ["g", "f"]],
  ["Kubernetes as k8s", "k8s podspec", ["g", "f"]],
  ["a builder's field", "PodSpec.containers", ["g#containers", "f#containers", "g#initContainers", "f#initContainers"]],
  ["an output", "bucket address", ["c#output-address"]],
  ["an enum, at its field", "StorageTier", ["c#tier"]],
  ["what is deprecated after its equal", "queue", ["i", "h"]],
  ["a name with a sign", "$ref", ["g#$ref", "d#bucketPrefix"]],
  ["a name with a typo", "initContianers", ["g#initContainers", "f#initContainers"]],
  ["nothing for a typo away from a singular", "quedes", []],
  ["nothing for an unknown name", "zebra", []],
  ["nothing for signs alone", ".*(", []],
])("finds %s", (_, query, results) => {
  expect(found(query)).toEqual(results);
});

test.each([
  ["s3 buckets", "d"],
  ["bucket address", "c#output-address"],
  ["containers", "g#containers"],
])("`%s` passes over a near miss", (query, first) => {
  const nearMisses: SearchIndex = {
    site: "a",
    entries: [["address", "field", 0]],
    pages: [
      ["x", "resource", "link", "s3Bucket", "S3BucketArgsBuilder", 0, []],
      ["y", "input type", "link", "BucketEndpointArgsBuilder", "", 0, [0]],
      ["z", "input type", "link", "ContainerArgsBuilder", "", 0, []],
    ],
  };
  expect(found(query, createSearch([nearMisses, cloud, cluster]))[0]).toBe(first);
});

test("says where a result is, and whether it is deprecated", () => {
  expect(search("bucketPrefix")[0]).toEqual({
    source: 0,
    file: "d",
    anchor: "bucketPrefix",
    kind: "field",
    name: "bucketPrefix",
    place: "bucket · cloud/s3",
    deprecated: true,
  });
});
