import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Parser } from "htmlparser2";

/** Reads every page of a site, and says what is wrong with its addresses. */
export function checkLinks(site: string) {
  const files = new Set(readdirSync(site, { recursive: true }) as string[]);
  const anchors = new Map<string, Set<string>>();
  /** Each target, with a page that links to it. */
  const targets = new Map<string, string>();
  const problems: string[] = [];
  let links = 0;

  for (const page of files) {
    if (!page.endsWith(".html")) continue;
    const ids = new Set<string>();
    const addresses = new Set<string>();
    const onopentag = (tag: string, { id, href, src }: Record<string, string | undefined>) => {
      if (id !== undefined && ids.has(id)) problems.push(`${page} has the anchor ${id} twice`);
      if (id !== undefined) ids.add(id);
      const address = href ?? src;
      if (address === undefined || (tag === "a" && /^(https?:\/\/|mailto:)/i.test(address))) return;
      links += 1;
      addresses.add(address);
    };
    new Parser({ onopentag }).end(readFileSync(path.join(site, page), "utf8"));
    anchors.set(page, ids);

    for (const address of addresses) {
      if (/^(\/|[a-z]+:)/i.test(address)) problems.push(`${page} has ${address}, which is not relative`);
      else targets.set(address.startsWith("#") ? page + address : path.join(path.dirname(page), address), page);
    }
  }

  for (const [target, page] of targets) {
    const [file, anchor] = target.split("#").map(decodeURIComponent);
    const exists = anchor === undefined ? files.has(file) : anchors.get(file)?.has(anchor);
    if (!exists) problems.push(`${page} links to ${target}, which is not there`);
  }
  const linked = new Set([...targets].map(([target]) => decodeURIComponent(target)));
  const unlinked = [...anchors.keys()].filter((page) => !linked.has(page));
  return { pages: anchors.size, links, problems, unlinked };
}
