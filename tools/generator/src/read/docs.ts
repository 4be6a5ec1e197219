import ts from "typescript";
import type { Docs, Example } from "../model/sdk";
import type { Scope } from "./scope";

const none: Docs = { description: "", examples: [] };

/** The headings after which a comment is about examples or `pulumi import`, and no longer a description. */
const endOfDescription = /^(#+ *(Example Usage|Examples?|Import)\b|\{\{% examples %\}\})/im;

const program = /^[ \t]*```(?:typescript|ts|javascript|js)[ \t]*\n([\s\S]*?)^[ \t]*```[ \t]*$/gm;

export function readDocs(node: ts.Node, { source }: Scope): Docs {
  const range = ts
    .getLeadingCommentRanges(source.text, node.pos)
    ?.findLast(({ pos }) => source.text.startsWith("/**", pos));
  if (range === undefined) return none;
  const comment = source.text
    .slice(range.pos + "/**".length, range.end - "*/".length)
    .replaceAll(/\r\n?/g, "\n")
    .replaceAll(/^[ \t]*\* ?/gm, "")
    // How Pulumi writes the two characters that would end the comment.
    .replaceAll("*&#47;", "*/");

  const tag = /(?:^|\s)@deprecated\b/.exec(comment);
  const text = tag === null ? comment : comment.slice(0, tag.index);
  const end = text.search(endOfDescription);
  const description = (end === -1 ? text : text.slice(0, end)).replaceAll(program, "").trim();
  const examples = readExamples(text);
  if (tag === null) return { description, examples };
  return { description, examples, deprecated: comment.slice(tag.index + tag[0].length).trim() };
}

function readExamples(text: string): readonly Example[] {
  let title = "";
  let from = 0;
  return [...text.matchAll(program)].map((found) => {
    title = [...text.slice(from, found.index).matchAll(/^#+ +(.+)$/gm)].at(-1)?.[1]?.trim() ?? title;
    from = found.index + found[0].length;
    return { title, code: found[1]! };
  });
}
