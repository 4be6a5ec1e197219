import { expect, test } from "vitest";
import { scratchFolder, writeTree } from "../../../e2e/support/project";
import { providerVersionFor } from "../src/versions/next";
import { releasedVersions } from "../src/versions/released";

const scratch = scratchFolder("versions");

test.each([
  ["patch", "4.34.2", [], "4.34.0"],
  ["patch", "4.34.2", ["4.34.0"], "4.34.1"],
  ["major", "4.34.2", ["4.34.9", "4.34.10"], "4.34.11"],
  ["patch", "4.35.1", ["4.34.3"], "4.35.0"],
  ["patch", "5.0.0", ["4.34.3"], "5.0.0"],
  ["minor", "4.33.0", ["4.34.0", "4.33.1"], "4.33.2"],
  ["patch", "4.34.2", ["4.34.1-rc.0", "4.34.0"], "4.34.1"],
  ["4.34.1-rc.0", "4.34.2", ["4.34.0"], "4.34.1-rc.0"],
])("%s for SDK %s after %j is %s", (request, sdk, released, expected) => {
  expect(providerVersionFor(request, sdk, released)).toBe(expected);
});

test.each(["4.35.0", "4.34.0", "preminor"])("%s is refused for SDK 4.34.2 after 4.34.0", (request) => {
  expect(() => providerVersionFor(request, "4.34.2", ["4.34.0"])).toThrow("an exact 4.34.x that has not been released");
});

test("the released versions are the changelog's headings", () => {
  expect(releasedVersions(scratch)).toEqual([]);
  writeTree(scratch, {
    "CHANGELOG.md":
      "\uFEFF## 5.0.1 (2026-02-01)\r\n\r\n### Fixes\r\n\r\n- Follows 5.0.9\r\n\r\n# 5.0.0\r\n## Older\r\n",
  });
  expect(releasedVersions(scratch)).toEqual(["5.0.1", "5.0.0"]);
});
