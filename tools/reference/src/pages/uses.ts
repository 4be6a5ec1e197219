// Where a type is used: from which resources it is reached, and which fields hold it.
import { qualifiedName, type ShapeId } from "@pulumi-builders/generator";
import { jsonOperation } from "../calls/operations";
import { routeCode } from "../calls/code";
import { importOf } from "../site/imports";
import { guideFile, href } from "../site/paths";
import type { Route } from "../site/routes";
import type { Page } from "../site/site";
import { markup, type Markup } from "../text/markup";
import type { Context, Section } from "./context";
import { link } from "./frame";
import { folded } from "./pieces";

const unfoldedRoutes = 6;

export function routesSection(context: Context, page: Page): Section | false {
  if (page.kind !== "input type" || !page.shape.nested) return false;
  const title = "How to reach it";
  const argsFunction = (id: ShapeId): string => {
    const { module, nested, argsFunctionName } = context.sdk.shapes.get(id)!;
    return `${importOf(context, module, nested).name}.${argsFunctionName}`;
  };
  const routes = context.routes.get(page.shape.id)!;
  if (routes.length === 0) {
    const json = link(href(page.file, guideFile, jsonOperation.anchor), "JSON text");
    const name = argsFunction(page.shape.id);
    const body = markup`<p>No resource here takes it as an object. <code>${name}(…)</code> makes one for a field of type <code>any</code>, or for <code>pulumi.jsonStringify</code>. To edit it in ${json}, use <code>.$json(${name})</code>, with the function in brackets for a list.</p>`;
    return { title, body };
  }

  const row = ({ start, steps }: Route): Markup => {
    const from = link(href(page.file, start.file, steps[0]!.field.property), qualifiedName(start.module, start.name));
    return markup`<dt>${from}</dt><dd><code>${routeCode(start.name, steps, argsFunction)}</code></dd>`;
  };
  const list = (some: readonly Route[]): Markup => markup`<dl class="routes">${some.map(row)}</dl>`;
  const rest = routes.slice(unfoldedRoutes);
  const more = rest.length > 0 && markup`<details><summary>${rest.length} more</summary>${list(rest)}</details>`;
  return { title, body: [list(routes.slice(0, unfoldedRoutes)), more] };
}

export function usesSection({ usesOf }: Context, from: Page): Section | false {
  const uses = [from.shape, from.output].flatMap((type) => (type ? usesOf.get(type.id)! : []));
  const items = uses.map(({ page, name, anchor }) => {
    const place = [page.member && page.kind, page.module !== from.module && page.module].filter(Boolean).join(" · ");
    return markup`<li>${link(href(from.file, page.file, anchor), `${page.name}.${name}`)} <small>${place}</small></li>`;
  });
  const list = markup`<ul class="names">${items}</ul>`;
  return uses.length > 0 && { title: "Used by", body: folded(uses.length, "field", list) };
}
