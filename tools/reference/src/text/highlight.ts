import core from "highlight.js/lib/core";
import typescript from "highlight.js/lib/languages/typescript";
import { markup, type Markup } from "./markup";

const highlighter = core.newInstance();
highlighter.registerLanguage("typescript", typescript);

export function codeBlock(code: string): Markup {
  const { value } = highlighter.highlight(code.trim(), { language: "typescript" });
  return markup`<pre tabindex="0"><code>${{ html: value }}</code></pre>`;
}
