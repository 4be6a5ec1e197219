// The page of a resource, an invoke or an input type.
import { fieldsToSet, isReserved, qualifiedName, type Example, type Shape } from "@pulumi-builders/generator";
import { generic, shortName } from "../calls/forms";
import { builderOperations, pathOperation, transformOperation } from "../calls/operations";
import { href } from "../site/paths";
import type { Page, Use } from "../site/site";
import { codeBlock } from "../text/highlight";
import { join, markup, type Content, type Markup } from "../text/markup";
import { sitePage, specifier, type Context, type Section } from "./context";
import { fieldAnchor, fieldEntry } from "./field";
import { link } from "./frame";
import { calls, description, folded } from "./pieces";

export function builderPage(context: Context, page: Page): string {
  const { file, module, name, kind, shape } = page;
  const examples = context.examples.get(page)!;
  const uses = (shape && context.usesOf.get(shape.id)) ?? [];
  const sdkName = qualifiedName(module, page.kind === "resource" ? page.member.className : name);
  const origin =
    page.kind === "input type"
      ? markup`Builds the SDK's <code>${page.shape.sdkType.name}</code>.`
      : markup`${kind === "resource" ? "Creates" : "Calls"} the SDK's <code>${sdkName}</code>.`;
  return sitePage(context, {
    file,
    title: name,
    module,
    intro: [
      markup`<h1>${name}</h1><p class="lead"><span class="kind">${kind}</span> ${origin}</p>`,
      importLines(context, page),
      description((page.member ?? page.shape).docs),
    ],
    sections: [
      { title: "Usage", body: [signature(page), shape && builderCalls(file, shape)] },
      uses.length > 0 && { title: "Used by", body: usedBy(page, uses) },
      examples.length > 0 && { title: "Examples", body: examples.map(example) },
      shape !== undefined && fields(context, page, shape),
    ],
  });
}

const localName = (name: string): string => (isReserved(name) ? `${name}_` : name);

function importLines(context: Context, { module, name, member, shape }: Page): Markup {
  const names = new Map<string, string[]>();
  if (member) names.set(specifier(context, module, false), [isReserved(name) ? `${name} as ${localName(name)}` : name]);
  if (shape) {
    const from = specifier(context, shape.module, shape.nested);
    names.set(from, [...(names.get(from) ?? []), shape.argsFunctionName, `type ${shape.builderName}`]);
  }
  // Not through the highlighter, where these lines would cost more than all else on most pages.
  const keyword = (word: string): Markup => markup`<span class="hljs-keyword">${word}</span>`;
  const lines = [...names].map(
    ([from, imported]) =>
      markup`${keyword("import")} { ${imported.join(", ")} } ${keyword("from")} <span class="hljs-string">${JSON.stringify(from)}</span>;`,
  );
  return markup`<pre class="import"><code>${join(lines, "\n")}</code></pre>`;
}

function signature(page: Page): Content {
  if (page.kind === "input type") return false;
  const name = markup`<b>${localName(page.name)}</b>`;
  const { shape, file } = page;
  if (shape === undefined) return markup`<p>It has no builder, and takes the same arguments as the SDK's function.</p>`;
  const forms = [
    generic("Block", shape.builderName),
    shortName(shape.sdkType),
    [generic("Part", shape.builderName), "[]"],
  ];
  const args = [fieldsToSet(shape).length > 0 ? "args: " : "args?: ", join(forms, " | ")];
  if (page.kind === "function") {
    return calls(file, [[name, "(", args, `, options?: ${shortName(page.member.args!.optionsType)})`]], []);
  }
  const { optionsType, className, transformable } = page.member;
  const line = [name, "(name: string, ", args, `, options?: ${shortName(optionsType)}): ${className}`];
  return calls(file, [line], transformable ? [pathOperation, transformOperation] : [pathOperation]);
}

function builderCalls(file: string, { argsFunctionName, builderName, sdkType }: Shape): Content {
  const parts = [generic("Part", builderName), "[]"];
  return [
    calls(file, [markup`<b>${argsFunctionName}</b>(...parts: ${parts}): ${shortName(sdkType)}`], []),
    calls(file, [markup`type <b>${builderName}</b>`], builderOperations),
  ];
}

function usedBy(from: Page, uses: readonly Use[]): Content {
  const items = uses.map(({ page, field }) => {
    const place = [page.member && page.kind, page.module !== from.module && page.module].filter(Boolean).join(" · ");
    const address = href(from.file, page.file, field.property);
    return markup`<li>${link(address, `${page.name}.${field.property}`)} <small>${place}</small></li>`;
  });
  return folded(uses.length, "field", markup`<ul class="names">${items}</ul>`);
}

function example({ title, code }: Example, index: number): Markup {
  const summary = markup`<summary>${title || `Example ${index + 1}`}</summary>`;
  return markup`<details class="example"${index === 0 && " open"}>${summary}${codeBlock(code)}</details>`;
}

function fields(context: Context, page: Page, shape: Shape): Section {
  const required = fieldsToSet(shape);
  const ordered = [...required, ...shape.fields.filter((field) => !required.includes(field))];
  const note = shape.open
    ? markup`<p>It takes any other key too, as a call with one value: <code>builder.anyKey(value)</code>.</p>`
    : ordered.length === 0 && markup`<p>It has no fields. An empty block, <code>() =&gt; {}</code>, makes one.</p>`;
  return {
    title: "Fields",
    body: [note, ordered.map((field) => fieldEntry(context, page, field))],
    entries: ordered.map(
      (field) =>
        markup`<a href="${fieldAnchor(field)}"${required.includes(field) && markup` class="required"`}>${field.property}</a>`,
    ),
  };
}
