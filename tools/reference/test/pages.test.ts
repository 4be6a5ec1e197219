import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { writeReference } from "../src";
import { href, pageFiles } from "../src/site/paths";
import { firstSentence } from "../src/text/markdown";
import { all, fixtureSite, links, texts } from "./support/site";

const { sdk, docs, summary, page } = fixtureSite();
const shelf = page("store/shelf.html");

test("leads from the SDK, with its version, through a module to its members", () => {
  expect(texts(page("index.html"), ".lead")).toEqual(["./builders has the builders for @acme/shop 2.5.1."]);
  expect(links(page("index.html"))).toContain("store/index.html");
  expect(links(page("store/index.html"))).toEqual(
    expect.arrayContaining(["shelf.html", "getShelf.html", "getRegion.html", "inputs/RuleArgsBuilder.html"]),
  );
});

test.each([
  ["store/shelf.html", 'import { shelf, shelfArgs, type ShelfArgsBuilder } from "./builders/store";'],
  ["store/getRegion.html", 'import { getRegion } from "./builders/store";'],
  ["store/inputs/RuleArgsBuilder.html", 'import { ruleArgs, type RuleArgsBuilder } from "./builders/store/inputs";'],
  [
    "store/function.html",
    'import { function as function_, functionArgs, type FunctionArgsBuilder } from "./builders/store";',
  ],
])("%s shows its import line", (file, line) => {
  expect(texts(page(file), ".import")).toEqual([line]);
});

describe("fields", () => {
  test("required ones come first, and a constant is not the user's to set", () => {
    expect(texts(shelf, "h3").slice(0, 3)).toEqual(["title required", "anything", "anythings"]);
    expect(texts(page("store/inputs/GrantArgsBuilder.html"), "h3")).toEqual(["who required", "type filled in"]);
  });

  test("show their description, deprecation and enum values", () => {
    expect(texts(all(shelf, "#title"), ".text")).toEqual(["Its title, such as Café.\n"]);
    expect(texts(all(shelf, "#caption"), ".notice")).toEqual(["DeprecatedUse <title>.\n"]);
    expect(texts(all(shelf, "#tiers"), "dt")).toEqual(['"hot"', '"<cold>"']);
    expect(texts(all(shelf, "#tiers"), "dd")).toEqual(["Kept on <disk>.\n", ""]);
  });

  test("a renamed one is anchored by its name on the builder, and gives the SDK's", () => {
    expect(texts(all(shelf, "#then_"), "p")).toContain("Sets the SDK's then.");
  });

  test.each(["rule", "rules", "rulesByName", "policy", "policies", "choice", "choices"])(
    "%s links to its nested builder, which links back",
    (field) => {
      expect(links(all(shelf, `#${field}`))).toContain("inputs/RuleArgsBuilder.html");
      expect(links(page("store/inputs/RuleArgsBuilder.html"))).toContain(`../../store/shelf.html#${field}`);
    },
  );
});

test("shows examples in builder form, and leaves out one that doesn't parse", () => {
  const [example, ...others] = texts(shelf, ".example");
  expect(others).toEqual([]);
  expect(example).toMatch(/^With <rules>import .* from "\.\/builders\/store";/);
  expect(example).toContain('.shelf("</code><script>", ');
  expect(example).toContain('.title("a")');
  expect(example).not.toContain("new ");
  expect(summary).toMatchObject({ examples: 1, examplesLeftOut: 1 });
});

describe("the SDK's text", () => {
  test.each(["store/shelf.html", "store/index.html"])("stays text in %s", (file) => {
    const main = all(page(file), "main");
    expect(texts(main, "main")[0]).toContain("Holds <bucket-name> things. <script>alert(1)</script> <img src=");
    expect([...all(main, "script"), ...all(main, "img")]).toEqual([]);
  });

  test("links only to whole web addresses, and keeps the other links' words", () => {
    const description = all(shelf, ".text").slice(0, 1);
    expect(links(description)).toEqual(["a.png", "logo.png", "guide"].map((file) => `https://example.com/${file}`));
    expect(texts(description, "p")[1]).toBe("[run](javascript:alert(1)), !logo, below, other\nand the guide.");
  });

  test.each([
    ["Makes a [queue](https://example.com), e.g. a `fifo`\none. More.", "Makes a queue, e.g. a fifo one."],
    ["> **Note:** First.\n\nMakes a queue", "Makes a queue"],
    ["", ""],
  ])("%j is listed as %j", (description, sentence) => {
    expect(firstSentence(description)).toBe(sentence);
  });
});

describe("files", () => {
  test("a resource named Index doesn't take its module's page", () => {
    const file = links(page("store/index.html")).find((link) => link.startsWith("index-"));
    expect(texts(page(`store/${file}`), "h1")).toEqual(["index"]);
  });

  test("names fit any file system", () => {
    const fileFor = pageFiles();
    const files = ["getIpSet", "getIPSet", "A".repeat(300), "A".repeat(301)].map((name) => fileFor("waf", name));
    expect(files[0]).toBe("waf/getIpSet.html");
    expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(4);
    expect(Math.max(...files.map((file) => file.length))).toBeLessThan(140);
  });

  test.each([
    ["index.html", "a/b.html", "$ref", "a/b.html#%24ref"],
    ["a/b/c.html", "a/b/inputs/D.html", undefined, "inputs/D.html"],
    ["a/b/c.html", "a/bc/d.html", undefined, "../../a/bc/d.html"],
  ])("from %s to %s", (from, to, anchor, address) => {
    expect(href(from, to, anchor)).toBe(address);
  });

  test("writing again gives the same pages and keeps other files", () => {
    const before = readFileSync(path.join(docs, "store/shelf.html"), "utf8");
    writeFileSync(path.join(docs, "store/notes.html"), "mine");
    writeReference(sdk, docs, { importRoot: "./builders" });
    expect(readFileSync(path.join(docs, "store/shelf.html"), "utf8")).toBe(before);
    expect(existsSync(path.join(docs, "store/notes.html"))).toBe(true);
  });
});
