import { expect, test } from "vitest";
import { examplePackages } from "../src/write-provider";
import { all, links, texts } from "./support/html";
import { fixtureSite, sdkFolder } from "./support/site";

const { summary, page } = fixtureSite({ sdkFolder, packages: examplePackages });
const examples = all(page("store/shelf.html"), ".example");

test("leads with those that compile, marks one that needs another package, and leaves out the broken ones", () => {
  expect(texts(examples, "summary")).toEqual([
    "With <rules>",
    "Mended",
    "Needs another package not compiled It needs @acme/words.",
  ]);
  expect(examples.map(({ attribs }) => "open" in attribs)).toEqual([true, false, false]);
  expect(summary).toMatchObject({ examples: 5, examplesLeftOut: 3 });
});

test("shows one in builder form, without the import that the page has", () => {
  const [code] = texts(examples, "pre");
  expect(code).toMatch(/^const shelf = store\.shelf\("<\/code><script>", /);
  expect(code).toContain('.title("a")');
});

test("mends the names of `random`, and declares what an example takes for granted", () => {
  const code = texts(examples, "pre")[1];
  expect(code).toContain('new random.RandomInteger("size"');
  expect(code).toContain("declare const other: any;");
});

test("the page's import takes a name that its examples leave free", () => {
  const function_ = page("store/function.html");
  expect(texts(function_, ".import")).toEqual(['import * as shopStore from "./builders/store";']);
  expect(texts(all(function_, ".example"), "pre")[0]).toMatch(/^const store = shopStore\.function\(/);
});

test("a function whose example calls its twin links there instead", () => {
  expect(texts(page("store/getShelf.html"), ".example")[0]).toContain("store.getShelf(");
  expect(all(page("store/getShelfOutput.html"), ".example")).toEqual([]);
  expect(links(page("store/getShelfOutput.html"))).toContain("getShelf.html#section-examples");
});
