import type { Docs } from "@pulumi-builders/generator";
import type { Choices } from "./choices";
import { defaultOf } from "./forms";

/** Go's convention, which is all that a CRD has. */
const notice = /(?:^|(?<=\n|\. ))(?:Deprecated|DEPRECATED)(?:[:.]| -|$)[ \t]*([^]*?)(?=\n\n|$)/;

const longestDefault = 100;

export function typeDocs(choices: Choices): Docs {
  const found = choices.flat().find(({ description }) => typeof description === "string" && description.trim() !== "");
  const text = String(found?.description ?? "")
    .replaceAll(/\r\n?|[\u2028\u2029]/g, "\n")
    .trim();
  const written = notice.exec(text);
  const marked = choices.length > 0 && choices.every((choice) => choice.some(({ deprecated }) => deprecated === true));
  return {
    description: toMarkdown(text.replace(notice, "").trim()),
    examples: [],
    ...((written || marked) && { deprecated: toMarkdown(written?.[1] ?? "") }),
  };
}

/** `fallback` is for a schema that has lost its descriptions. */
export function fieldDocs(choices: Choices, fallback?: Docs): Docs {
  const own = typeDocs(choices);
  const docs = own.description === "" && own.deprecated === undefined ? (fallback ?? own) : own;
  const value = defaultOf(choices);
  const json = JSON.stringify(value, (_, inner: unknown) => (typeof inner === "bigint" ? Number(inner) : inner)) ?? "";
  if (json === "" || json.length > longestDefault || /[`\u2028\u2029]/.test(json)) return docs;
  return { ...docs, description: `${docs.description}\n\nDefault: \`${json}\``.trim() };
}

const code = /(?<!`)`[^`\n]+`(?!`)/;
const tag = /(?<!\w)@/;
const html = /<(?=[/!?a-z])|!(?=\[)/;
/** Neither a bullet nor bold: `*.example.com`. */
const star = /(?<!\*)\*(?![*\s])/;

const special = new RegExp([code, tag, html, star].map(({ source }) => source).join("|"), "gi");

/** Descriptions are text, often with Markdown's lists and code. This escapes what a hover would swallow or act on. */
export function toMarkdown(text: string): string {
  return text.replaceAll(special, (found) => (found.length > 1 ? found : `\\${found}`));
}
