// Walks each SDK as Node loads it, which shares nothing with the generator's reading of its declarations.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import * as pulumi from "@pulumi/pulumi";
import { listProviders } from "@pulumi-builders/workspace";
import { expect, test } from "vitest";

const require = createRequire(__filename);

const subscription = "takes an event source and a handler, not one args object";

/** The hand-written classes that have no builders, and why. */
const leftOut: Record<string, string> = {
  "aws/cloudwatch.EventRuleEventSubscription": subscription,
  "aws/cloudwatch.LogGroupEventSubscription": subscription,
  "aws/dynamodb.TableEventSubscription": subscription,
  "aws/kinesis.StreamEventSubscription": subscription,
  "aws/lambda.CallbackFunction": "its args are a generic type",
  "aws/lambda.EventSubscription": "the base class of the subscriptions",
  "aws/s3.BucketEventSubscription": subscription,
  "aws/sns.TopicEventSubscription": subscription,
  "aws/sqs.QueueEventSubscription": subscription,
  "kubernetes/helm/v3.Chart": "its args are a union of two interfaces",
  "kubernetes/yaml.CollectionComponentResource": "an abstract base class",
};

/** An invoke is one of a pair, `getAmi` and `getAmiOutput`. */
function isInvoke(exported: Record<string, unknown>, name: string): boolean {
  const twins = [`${name}Output`, ...(name.endsWith("Output") ? [name.slice(0, -"Output".length)] : [])];
  return twins.some((twin) => typeof exported[twin] === "function");
}

function* membersOf(exported: Record<string, any>, folder: string, module: string): Iterable<[string, string]> {
  for (const [name, value] of Object.entries(exported)) {
    if (typeof value === "function") {
      if (value.prototype instanceof pulumi.Resource || isInvoke(exported, name)) yield [module, name];
    } else if (name !== "types" && existsSync(path.join(folder, name, "index.js"))) {
      yield* membersOf(value, path.join(folder, name), `${module}/${name}`);
    }
  }
}

function hasFunction(module: string, name: string): boolean {
  if (!existsSync(path.join(__dirname, "../../packages", module.replace(/^[^/]+/, "$&/dist"), "index.js")))
    return false;
  const builders: Record<string, unknown> = require(`@pulumi-builders/${module}`);
  return Object.keys(builders).some(
    (key) => key.toLowerCase() === name.toLowerCase() && typeof builders[key] === "function",
  );
}

test("every resource and invoke has a function", { timeout: 300_000 }, () => {
  const members = listProviders().flatMap(({ name, sdkName, sdkFolder }) => [
    ...membersOf(require(sdkName), sdkFolder, name),
  ]);
  expect(members.length).toBeGreaterThan(14_000);
  const without = members.filter(([module, name]) => !hasFunction(module, name)).map((member) => member.join("."));
  expect(without.toSorted()).toEqual(Object.keys(leftOut));
});
