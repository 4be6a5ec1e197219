import type { Field } from "@pulumi-builders/generator";
import type { EnumType } from "../calls/forms";
import { access, holding } from "../calls/code";
import { sdkImportOf } from "../site/imports";
import { shortName, type Site } from "../site/site";
import { markdown } from "../text/markdown";
import { markup, type Content, type Markup } from "../text/markup";
import { folded, importLine } from "./pieces";

/** An enum's values, and with `field` how to give one to that. */
export function enumValues(site: Site, type: EnumType, field?: Field): Markup {
  const { name, values } = type;
  const described = values.some(({ description }) => description !== "");
  const entries = values.map(({ value, name, description }) => {
    const differs = name !== undefined && name !== value;
    const code = markup`<code>${JSON.stringify(value)}</code>${differs && markup` <small>${name}</small>`}`;
    return described ? markup`<dt>${code}</dt><dd>${markdown(description)}</dd>` : markup`<li>${code}</li>`;
  });
  const list = described ? markup`<dl>${entries}</dl>` : markup`<ul>${entries}</ul>`;
  const how = field !== undefined && values.length > 0 && howToWrite(site, type, field);
  return markup`<div class="values"><p>Values of ${shortName(name)}</p>${folded(values.length, "value", list)}${how}</div>`;
}

function howToWrite(site: Site, type: EnumType, field: Field): Content {
  const { value, name } = type.values[0]!;
  const call = (argument: string): string =>
    `b${access(field.property)}(${holding(field.type, (one) => one === type, argument)});`;
  const literal = call(JSON.stringify(value));
  // Without names it is only a type.
  if (name === undefined) return markup`<pre><code>${literal}</code></pre>`;
  const imported = sdkImportOf(site, type.name.from);
  const member = call(`${imported.name}.${type.name.name}${access(name)}`);
  return markup`<pre><code>${literal}\n<span class="hljs-comment">// Or by its name:</span>\n${importLine(imported)}\n${member}</code></pre>`;
}
