import path from "node:path";
import { pathToFileURL } from "node:url";
import { listProviders } from "@pulumi-builders/workspace";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { run, scratchFolder, workspaceRoot, writeTree } from "../support/project";
import { launchChromium, serve } from "./browser";
import { checkLinks } from "./links";

const site = path.join(workspaceRoot, "dist/reference");
const broken = scratchFolder("links");

beforeAll(async () => {
  await run(workspaceRoot, "npm", ["run", "docs"]);
});

describe("in a browser", () => {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve(site);
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  /** Opens a page. The test fails on a console error, and on a request for anything but the site's own files. */
  async function open(file: string, options: BrowserContextOptions = {}, root = server.url) {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(120_000);
    const problems: string[] = [];
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => request.url().startsWith(root) || problems.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    await page.goto(root + file);
    return page;
  }

  const selected = (page: Page) => page.getByRole("option", { selected: true }).innerText();

  test.each(["under a base path", "from disk"])("finds schedulingGates and its item's builder, %s", async (where) => {
    const root = where === "from disk" ? `${pathToFileURL(site)}/` : server.url;
    const page = await open("index.html", {}, root);
    await page.keyboard.press("/");
    await page.keyboard.type("schedulingGates");
    await page.keyboard.press("Enter");
    await page.waitForURL(`${root}kubernetes/core/v1/inputs/PodSpecArgsBuilder.html#schedulingGates`);
    expect(await page.locator("h1").innerText()).toBe("PodSpecArgsBuilder");
    const field = page.locator(":target");
    expect(await field.locator("h3").innerText()).toBe("schedulingGates");
    const header = await page.locator("header").boundingBox();
    const gap = (await field.boundingBox()).y - header.height;
    expect(gap).toBeGreaterThanOrEqual(0);
    expect(gap).toBeLessThan(50);

    await field.getByRole("link", { name: "PodSchedulingGateArgsBuilder" }).click();
    await page.waitForURL(`${root}kubernetes/core/v1/inputs/PodSchedulingGateArgsBuilder.html`);
    expect(await page.locator("h3").allTextContents()).toEqual(["name required"]);
    await page.getByRole("link", { name: "PodSpecArgsBuilder.schedulingGates" }).click();
    await page.waitForURL(/PodSpecArgsBuilder\.html#schedulingGates$/);
  });

  test("answers each key on azure-native, and works from the keyboard alone", async () => {
    const page = await open("azure-native/storage/storageAccount.html");
    await page.keyboard.press("Control+k");
    await page.keyboard.type("managedClu");
    expect(await selected(page)).toMatch(/^managedCluster\s+azure-native\/\w+\s+resource$/);
    await page.keyboard.type("ster agentPoolProfiles");
    const first = await selected(page);
    expect(first).toMatch(/^agentPoolProfiles\s+managedCluster · azure-native\/containerservice\s+field$/);

    await page.keyboard.press("Escape");
    expect(await page.getByRole("listbox").isVisible()).toBe(false);
    await page.keyboard.press("/");
    await page.keyboard.type("agentPool");
    const results = page.getByRole("option");
    for (const key of ["ArrowUp", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    expect(await selected(page)).toBe(await results.nth(1).innerText());
    const second = new URL(await results.nth(1).getAttribute("href"), page.url()).href;
    await page.keyboard.press("Enter");
    await page.waitForURL(second);

    await page.keyboard.press("/");
    await page.keyboard.type("<zzqq>");
    await page.getByText("No resource, builder or field has such a name.").waitFor();
  });

  test("shows a resource's examples in builder form", async () => {
    const page = await open("aws/s3/bucketPolicy.html");
    const example = await page.locator(".example pre").first().innerText();
    expect(example).toContain('from "@pulumi-builders/aws/s3"');
    expect(example).toContain("s3.bucketPolicy(");
    expect(example).not.toContain("new aws.");
  });

  test("fits a phone, in dark mode, and a tap opens a result", async () => {
    const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" } as const;
    const page = await open("index.html", phone);
    const pages = ["index.html", "aws/index.html", "aws/wafv2/index.html", "aws/lambda/function.html"];
    for (const file of [...pages, "kubernetes/core/v1/inputs/PodSpecArgsBuilder.html"]) {
      await page.goto(server.url + file);
      expect(await page.evaluate("document.documentElement.scrollWidth"), file).toBe(360);
    }
    expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe("rgb(20, 20, 27)");

    await page.getByRole("combobox").fill("PodSpec.volumes");
    await page.getByRole("option").first().tap();
    await page.waitForURL(/PodSpecArgsBuilder\.html#volumes$/);
    expect(await page.getByRole("listbox").isVisible()).toBe(false);
  });

  test("starts with a link to every provider", async () => {
    const page = await open("index.html");
    expect(await page.locator(".cards h2").allInnerTexts()).toEqual(listProviders().map(({ name }) => name));
  });
});

describe("the link check", () => {
  test("finds no dead link or anchor, and no page without a link to it", () => {
    const { pages, links, problems, unlinked } = checkLinks(site);
    console.log(`${links} internal links in ${pages} pages`);
    expect(pages).toBeGreaterThan(30_000);
    expect(problems).toEqual([]);
    expect(unlinked).toEqual([]);
  });

  test("would find them", () => {
    writeTree(broken, {
      "a/b.html": `<a id="x" href="#x"><a id="x" href="#y"><a href="../c.html"><img src="https://example.com/d.png">`,
    });
    expect(checkLinks(broken)).toMatchObject({
      problems: [
        "a/b.html has the anchor x twice",
        "a/b.html has https://example.com/d.png, which is not relative",
        "a/b.html links to a/b.html#y, which is not there",
        "a/b.html links to c.html, which is not there",
      ],
      unlinked: ["a/b.html"],
    });
  });
});
