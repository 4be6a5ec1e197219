import { readFileSync } from "node:fs";
import { DomUtils, parseDocument } from "htmlparser2";

export const readPage = (file: string) => parseDocument(readFileSync(file, "utf8"));

type Parent = Parameters<typeof DomUtils.findAll>[1];

/** The elements below `parent` that have this tag, `.class` or `#id`. */
export function all(parent: Parent, selector: string) {
  return DomUtils.findAll(
    ({ name, attribs }) => [name, `.${attribs.class}`, `#${attribs.id}`].includes(selector),
    parent,
  );
}

export const texts = (parent: Parent, selector: string) => all(parent, selector).map(DomUtils.textContent);

export const links = (parent: Parent) => all(parent, "a").map(({ attribs }) => attribs.href);
