import type { ShownExample } from "../examples/examples";
import { href } from "../site/paths";
import type { Page } from "../site/site";
import { codeBlock } from "../text/highlight";
import { join, markup, type Markup } from "../text/markup";
import type { Context, Section } from "./context";
import { link } from "./frame";
import { badge, importLine } from "./pieces";

const title = "Examples";

export function examplesSection(context: Context, page: Page): Section | false {
  const code = context.code.get(page);
  if (code === undefined) return false;
  const { imported, examples } = code;
  const twin = examples.length === 0 && twinOf(context, page);
  if (twin && context.code.get(twin)!.examples.length > 0) {
    const there = link(href(page.file, twin.file, "section-examples"), twin.name);
    return { title, body: markup`<p>See those of ${there}, which has the same fields.</p>` };
  }
  const note = markup`<p class="below">Each goes below this page's <code>${importLine(imported)}</code></p>`;
  return examples.length > 0 && { title, body: [note, examples.map(example)] };
}

/** `getAmi` and `getAmiOutput` */
function twinOf({ modules }: Context, { kind, module, name }: Page): Page | undefined {
  if (kind !== "function") return undefined;
  const { pages } = modules.find(({ path }) => path === module)!;
  return pages.find((page) => page.kind === kind && (page.name === `${name}Output` || name === `${page.name}Output`));
}

function example({ title, code, missing }: ShownExample, index: number): Markup {
  const packages = missing.map((name) => markup`<code>${name}</code>`);
  const mark = missing.length > 0 && markup`${badge("not compiled")} <small>It needs ${join(packages, ", ")}.</small>`;
  const summary = markup`<summary>${title || `Example ${index + 1}`}${mark}</summary>`;
  return markup`<details class="example"${index === 0 && !mark && " open"}>${summary}${codeBlock(code)}</details>`;
}
