import { blockShape, membersOf, type Field, type ValueType } from "@pulumi-builders/generator";
import { callForms, shortName } from "../calls/forms";
import { fieldOperations } from "../calls/operations";
import { href } from "../site/paths";
import type { Page, Site } from "../site/site";
import { markdown } from "../text/markdown";
import { markup, type Content, type Markup } from "../text/markup";
import { link } from "./frame";
import { badge, calls, description, folded, shapeLinks } from "./pieces";

type EnumType = Extract<ValueType, { kind: "enum" }>;

export const fieldAnchor = ({ property }: Field): string => `#${encodeURIComponent(property)}`;

export function fieldEntry(site: Site, page: Page, field: Field): Markup {
  const { name, property, required, type, docs } = field;
  const badges = [
    required && badge(type.kind === "constant" ? "filled in" : "required"),
    page.kind === "resource" && page.member.secretFields.includes(name) && badge("secret"),
  ];
  const forms = callForms(field, shapeLinks(site, page.file));
  const object = blockShape(type);
  const path = object !== undefined && [
    link(href(page.file, site.pageOf.get(object)!.file, "section-fields"), ".<field>(…)"),
    " ",
  ];
  return markup`\n<section id="${property}"><h3>${link(fieldAnchor(field), property)}${badges}</h3>${[
    name !== property && markup`<p>Sets the SDK's <code>${name}</code>.</p>`,
    description(docs),
    enumsIn(type).map(enumValues),
    calls(page.file, forms, fieldOperations(type), path),
  ]}</section>`;
}

function enumsIn(type: ValueType): EnumType[] {
  return membersOf(type).flatMap((member) => {
    if (member.kind === "list" || member.kind === "map") return enumsIn(member.item);
    return member.kind === "enum" ? [member] : [];
  });
}

function enumValues({ name, values }: EnumType): Content {
  const described = values.some(({ description }) => description !== "");
  const entries = values.map(({ value, description }) => {
    const code = markup`<code>${JSON.stringify(value)}</code>`;
    return described ? markup`<dt>${code}</dt><dd>${markdown(description)}</dd>` : markup`<li>${code}</li>`;
  });
  const list = described ? markup`<dl>${entries}</dl>` : markup`<ul>${entries}</ul>`;
  return markup`<div class="values"><p>Values of ${shortName(name)}</p>${folded(values.length, "value", list)}</div>`;
}
