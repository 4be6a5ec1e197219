// What there is to say of manifests. Each line starts with its place.
import { GeneratorError } from "@pulumi-builders/generator";
import { closest } from "fastest-levenshtein";
import { quote } from "./text";

export interface Findings {
  /** Sets, because an anchor's content is met at each of its aliases. */
  readonly problems: Set<string>;
  readonly notes: Set<string>;
}

const maxProblems = 50;

export function throwProblems({ problems }: Findings): void {
  if (problems.size === 0) return;
  const more = problems.size > maxProblems ? [`and ${problems.size - maxProblems} more.`] : [];
  throw new GeneratorError([...[...problems].slice(0, maxProblems), ...more].join("\n"));
}

export function didYouMean(name: string, names: readonly string[]): string {
  if (names.length === 0) return "";
  const lowered = names.map((known) => known.toLowerCase());
  // No name is this long, and comparing takes time.
  return ` Did you mean ${quote(names[lowered.indexOf(closest(name.slice(0, 200).toLowerCase(), lowered))]!)}?`;
}
