/** HTML that is safe to put in a page. A plain string never is. */
export interface Markup {
  readonly html: string;
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

const entities: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function render(content: Content): string {
  if (content === false || content === undefined) return "";
  if (typeof content !== "object") return String(content).replaceAll(/[&<>"]/g, (character) => entities[character]!);
  return "html" in content ? content.html : content.map(render).join("");
}

/** A template that escapes whatever is put in it. Attributes must be in double quotes. */
export function markup(template: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return { html: template.reduce((html, literal, index) => html + render(contents[index - 1]) + literal) };
}

export function join(contents: readonly Content[], separator: Content): Markup {
  return { html: contents.map(render).join(render(separator)) };
}
