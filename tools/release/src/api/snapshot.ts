// The text of a provider's api.txt: one line for each function, builder, field and enum value.
import { ReleaseError } from "../error";
import type { Api, Entry, Member } from "./api";

export const snapshotFile = "api.txt";

/** Most fields are strings, so their lines leave the type out. */
const impliedType = (kind: Entry["kind"]): string => (kind === "builder" ? "string" : "");

export function formatSnapshot({ sdkName, sdkVersion, code, entries }: Api): string {
  const lines = [`sdk ${sdkName} ${sdkVersion}`, `code ${code}`];
  entries.forEach((entry, index) => {
    if (entry.module !== entries[index - 1]?.module) lines.push("", `[${entry.module}]`);
    lines.push(`${entry.kind} ${formatMember(entry, "")}`);
    for (const member of entry.members) lines.push(` ${formatMember(member, impliedType(entry.kind))}`);
  });
  return `${lines.join("\n")}\n`;
}

function formatMember({ name, required, deprecated, type }: Member, implied: string): string {
  return [
    /^[\w$.-]+$/.test(name) ? name : JSON.stringify(name),
    required ? "!" : "",
    deprecated ? " deprecated" : "",
    type === implied ? "" : `: ${type}`,
  ].join("");
}

const memberLine = /^(resource|invoke|builder|enum)? ([\w$.-]+|"(?:[^"\\]|\\.)*")(!)?( deprecated)?(?:: (.+))?$/s;

export function parseSnapshot(text: string): Api {
  // Trimming also takes a byte-order mark.
  const [sdkLine = "", codeLine = "", ...lines] = text.trim().split(/\r?\n/);
  const [, sdkName, sdkVersion] = /^sdk (\S+) (\S+)$/.exec(sdkLine) ?? malformed(1, sdkLine);
  const [, code] = /^code (\w+)$/.exec(codeLine) ?? malformed(2, codeLine);

  const entries: (Entry & { members: Member[] })[] = [];
  let module = "";
  lines.forEach((line, index) => {
    if (line === "") return;
    if (/^\[.*\]$/.test(line)) {
      module = line.slice(1, -1);
      return;
    }
    const [, kind, name, required, deprecated, type] = memberLine.exec(line) ?? malformed(index + 3, line);
    const member = {
      name: name!.startsWith('"') ? (JSON.parse(name!) as string) : name!,
      required: required !== undefined,
      deprecated: deprecated !== undefined,
    };
    if (kind !== undefined) {
      entries.push({ ...member, type: type ?? "", module, kind: kind as Entry["kind"], members: [] });
    } else {
      const owner = entries.at(-1) ?? malformed(index + 3, line);
      owner.members.push({ ...member, type: type ?? impliedType(owner.kind) });
    }
  });
  return { sdkName: sdkName!, sdkVersion: sdkVersion!, code: code!, entries };
}

function malformed(number: number, line: string): never {
  throw new ReleaseError(
    `Line ${number} of ${snapshotFile} is not part of a snapshot: ${line}\nRestore the file from git.`,
  );
}
