import { chmodSync } from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder, writeTree } from "../../../e2e/support/project";
import { lookUpSdk } from "../src/npm";

const scratch = scratchFolder("npm");
const sdk = { name: "@pulumi/acme", version: "2.3.4", pulumi: { resource: true } };

function npmAnswers(answer: object, status = 0) {
  writeTree(scratch, { npm: `#!/bin/sh\necho '${JSON.stringify(answer)}'\necho complaint >&2\nexit ${status}\n` });
  chmodSync(path.join(scratch, "npm"), 0o755);
  vi.stubEnv("PATH", scratch);
}

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["11", sdk],
  ["12", [sdk]],
])("an SDK is found in the answer of npm %s", (_, answer) => {
  npmAnswers(answer);
  expect(lookUpSdk(sdk.name, "latest")).toEqual(sdk);
});

test.each([
  [{ error: { code: "E404" } }, 1, "The registry has no @pulumi/acme@latest."],
  [{ error: { code: "ECONNRESET" } }, 1, /could not look up @pulumi\/acme@latest\.\ncomplaint/],
  [{ ...sdk, pulumi: { resource: false } }, 0, "is not a Pulumi provider SDK"],
])("the answer %j is an error", (answer, status, message) => {
  npmAnswers(answer, status);
  expect(() => lookUpSdk(sdk.name, "latest")).toThrow(message);
});
