import { provider } from "@pulumi-builders/aws";
import { customResource } from "@pulumi-builders/kubernetes/apiextensions";
import { deployment } from "@pulumi-builders/kubernetes/apps/v1";
import { expect, test } from "vitest";

test.each([
  [deployment, "kubernetes:apps/v1:Deployment"],
  [provider, "pulumi:providers:aws"],
  [customResource, undefined],
])("a resource function has a hidden type token, if its resources share one: %#", (create, token) => {
  expect(Reflect.get(create, "__pulumiType")).toBe(token);
  expect(Object.keys(create)).not.toContain("__pulumiType");
});
