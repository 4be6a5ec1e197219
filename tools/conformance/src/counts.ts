import type { Outcome } from "./worker";

type Count = (outcome: Outcome) => number | boolean;

const shared: Record<string, Count> = {
  "run under mocks": ({ failures }) => failures.run === undefined,
  "requests compared": ({ requests }) => requests,
  compile: ({ failures }) => failures.compile === undefined,
  "with a required field taken out": ({ omitted }) => omitted !== undefined,
  differ: ({ differences }) => differences.length > 0,
};

const forExamples: Record<string, Count> = {
  examples: () => true,
  parse: ({ failures }) => failures.parse === undefined,
  "calls converted": ({ calls }) => calls,
  "with a note": ({ notes }) => notes.length > 0,
  ...shared,
};

const forFills: Record<string, Count> = {
  "resources filled": () => true,
  "fields set": ({ fill }) => fill!.fields,
  "fields skipped": ({ fill }) => fill!.skipped.length,
  ...shared,
};

/** Two tables, for examples and for filled resources, with a column for each provider. */
export function countOutcomes(
  byProvider: ReadonlyMap<string, readonly Outcome[]>,
): Record<string, Record<string, number>>[] {
  const columns = [...byProvider, ["all", [...byProvider.values()].flat()] as const];
  return [forExamples, forFills].map((counts) => {
    const total = (outcomes: readonly Outcome[], count: Count): number =>
      outcomes
        .filter(({ fill }) => (fill !== undefined) === (counts === forFills))
        .reduce((sum, outcome) => sum + Number(count(outcome)), 0);
    const row = (count: Count): Record<string, number> =>
      Object.fromEntries(columns.map(([name, outcomes]) => [name, total(outcomes, count)]));
    return Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, row(count)]));
  });
}
