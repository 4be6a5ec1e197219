// What every page has around its content.
import { href, startFile, supportFile } from "../site/paths";
import { markup, type Content, type Markup } from "../text/markup";

export interface Frame {
  readonly file: string;
  readonly title: string;
  /** The links beside the search box. */
  readonly header: Content;
  /** The roots of the sites that its search covers, from this site's root. */
  readonly searches: readonly string[];
  /** The address of a page that searches more. */
  readonly startPage?: string | undefined;
  /** The links of "On this page". */
  readonly contents?: Content;
}

export function link(address: string, label: Content): Markup {
  return markup`<a href="${address}">${label}</a>`;
}

export function brand(address: string): Markup {
  return markup`<a class="brand" href="${address}"><span>pulumi-builders</span></a>`;
}

export function frame({ file, title, header, searches, startPage, contents }: Frame, main: Content): string {
  const asset = (name: string): string => href(file, supportFile(name));
  const root = href(file, startFile).slice(0, -startFile.length);
  const side =
    contents !== undefined &&
    markup`<details class="contents"><summary>On this page</summary><nav aria-label="On this page">${contents}</nav></details>`;
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${title}</title>
<link rel="icon" href="${asset("icon.svg")}"><link rel="stylesheet" href="${asset("site.css")}">
<script defer src="${asset("site.js")}"></script>
<a class="skip" href="#page-content">Skip to the content</a>
<header><div>${header}<div class="search" data-sites="${searches.map((site) => `./${root}${site}`).join(" ")}"${startPage !== undefined && markup` data-start-page="${startPage}"`}></div></div></header>
<div class="page">${side}<main id="page-content">${main}</main></div>
`.html;
}
