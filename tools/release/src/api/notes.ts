import type { Api } from "./api";
import { diffApis, type Change } from "./diff";

/** What can break a program comes first. */
const titles: Record<Change["kind"], string> = {
  removed: "Removed",
  required: "Newly required",
  retyped: "Changed type",
  deprecated: "Newly deprecated",
  optional: "No longer required",
  added: "Added",
};

/** A release's notes for users, in Markdown. */
export function formatNotes(before: Api, after: Api): string {
  const changes = diffApis(before, after);
  const sections = Object.entries(titles).flatMap(([kind, title]) => {
    const ofKind = changes.filter((change) => change.kind === kind);
    return ofKind.length === 0 ? [] : [`**${title}**\n\n${formatModules(ofKind)}`];
  });
  const sdk = `${code(after.sdkName)} ${after.sdkVersion}`;
  const summary =
    before.sdkVersion === after.sdkVersion
      ? `Regenerated from ${sdk}.`
      : `Follows ${sdk} (was ${before.sdkVersion}), and needs that version or later.`;
  const body = sections.length > 0 ? sections : ["No function or field was added, removed, required or deprecated."];
  return `${[summary, ...body].join("\n\n")}\n`;
}

function formatModules(changes: readonly Change[]): string {
  return changes
    .flatMap((change, index) => {
      const { module } = change.entry;
      const heading = module === changes[index - 1]?.entry.module ? [] : [`- ${module ? code(module) : "Top level"}`];
      return [...heading, `  - ${formatChange(change)}`];
    })
    .join("\n");
}

function formatChange({ entry, member, types }: Change): string {
  let subject = `${entry.kind} ${code(entry.name)}`;
  if (member && entry.kind === "enum") subject = `value ${code(member.name)} of ${subject}`;
  else if (member) subject = `field ${code(`${entry.name}.${member.name}`)}`;
  return types ? `${subject}: ${types.map((type) => code(type || "closed")).join(" → ")}` : subject;
}

/** An SDK's text stays text: the span's fence is longer than any run of backticks in it. */
function code(text: string): string {
  const line = text === "" ? '""' : text.replaceAll(/\s+/g, " ");
  const fence = "`".repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length === 1 ? `\`${line}\`` : `${fence} ${line} ${fence}`;
}
