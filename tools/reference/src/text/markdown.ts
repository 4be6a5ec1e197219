import MarkdownIt from "markdown-it";
import type { Markup } from "./markup";

// Raw HTML stays text, and an image stays a link to it, so an SDK's text neither runs nor loads anything.
const parser = new MarkdownIt({ html: false, linkify: true }).disable("image");
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

parser.core.ruler.push("fit_into_page", ({ tokens }) => {
  for (const token of tokens) {
    if (token.type === "heading_open" || token.type === "heading_close") token.tag = "h4";
    let leadsNowhere = false;
    for (const child of token.children ?? []) {
      // A relative address was written for another site, so only its label is kept.
      if (child.type === "link_open") leadsNowhere = !/^(https?:\/\/|mailto:)/i.test(String(child.attrGet("href")));
      if (child.tag === "a") child.hidden = leadsNowhere;
    }
  }
});

export function markdown(text: string): Markup {
  return { html: parser.render(text) };
}

/** The first sentence of a description's first plain paragraph, as text. */
export function firstSentence(description: string): string {
  const paragraph = description.split(/\n\s*\n/).find((text) => /^[\p{L}`[]/u.test(text)) ?? "";
  const words = parser.parseInline(paragraph, {}).flatMap(({ children }) => children ?? []);
  const text = words.map(({ type, content }) => (type.endsWith("break") ? " " : content)).join("");
  return /^.*?\.(?= \p{Lu})/u.exec(text)?.[0] ?? text;
}
