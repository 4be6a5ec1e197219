// Small parts that several pages show.
import type { Docs } from "@pulumi-builders/generator";
import type { Operation } from "../calls/operations";
import { shortName, type ShapeLinks } from "../calls/forms";
import { guideFile, href } from "../site/paths";
import type { Site } from "../site/site";
import type { Summary } from "../site/summary";
import { count } from "../text/count";
import { markdown } from "../text/markdown";
import { join, markup, type Content, type Markup } from "../text/markup";
import { link } from "./frame";

export function badge(label: "required" | "deprecated" | "secret" | "filled in"): Markup {
  return markup` <span class="badge ${label.replace(" ", "-")}">${label}</span>`;
}

export function description({ description, deprecated }: Docs): Content {
  return [
    deprecated !== undefined && markup`<div class="notice"><b>Deprecated</b>${markdown(deprecated)}</div>`,
    description !== "" && markup`<div class="text">${markdown(description)}</div>`,
  ];
}

export function shapeLinks({ pageOf }: Site, from: string): ShapeLinks {
  return {
    builder: (id) => link(href(from, pageOf.get(id)!.file), pageOf.get(id)!.shape!.builderName),
    args: (id) => link(href(from, pageOf.get(id)!.file), shortName(pageOf.get(id)!.shape!.sdkType)),
  };
}

/** Signatures, one a line, and the operations that go with them as links to their meaning. */
export function calls(
  from: string,
  lines: readonly Content[],
  operations: readonly Operation[],
  more?: Content,
): Markup {
  const links = operations.map(({ anchor, call }) => link(href(from, guideFile, anchor), `.${call}`));
  const also = links.length > 0 && markup`<p>${more}${join(links, " ")}</p>`;
  return markup`<div class="calls">${lines.map((line) => markup`<code>${line}</code>`)}${also}</div>`;
}

const longList = 12;

/** Folds a long list away. */
export function folded(total: number, noun: string, list: Content): Content {
  return total > longList ? markup`<details><summary>${count(total, noun)}</summary>${list}</details>` : list;
}

export function totals({ resources, functions, builders, fields }: Summary): Markup {
  const counts = [
    count(resources, "resource"),
    ...(functions > 0 ? [count(functions, "function")] : []),
    count(builders, "builder"),
    count(fields, "field"),
  ];
  return markup`<ul class="totals">${counts.map((text) => markup`<li>${text}</li>`)}</ul>`;
}
