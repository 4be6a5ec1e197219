// The site that is published. It takes minutes to write, so it is a scheduled check.
import { readdirSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { run, workspaceRoot } from "../support/project";
import { browsingTests } from "./browsing";
import { contentTests } from "./content";

const site = path.join(workspaceRoot, "dist/reference");

beforeAll(async () => {
  await run(workspaceRoot, "npm", ["run", "docs"]);
});

test("has the pages of whole providers", () => {
  expect(readdirSync(site, { recursive: true }).length).toBeGreaterThan(30_000);
});

describe("the pages", () => contentTests(site, 400));
describe("in a browser", () => browsingTests(site));
