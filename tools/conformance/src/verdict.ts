import type { Outcome } from "./worker";

/** Examples that are wrong in the same way, so that builders refuse them or send something else. */
export interface KnownDifference {
  readonly reason: string;
  readonly examples: readonly string[];
}

/** What makes a run fail. `isWhole` says that every program was checked. */
export function findProblems(
  outcomes: readonly Outcome[],
  known: readonly KnownDifference[],
  isWhole: boolean,
): string[] {
  if (outcomes.length === 0) return ["No program was checked."];
  const checked = new Set(outcomes.map(({ id }) => id));
  const gone = isWhole ? known.flatMap(({ examples }) => examples).filter((id) => !checked.has(id)) : [];
  return [
    ...outcomes.flatMap((outcome) => problemsOf(outcome, known)),
    ...gone.map((id) => `${id}: it is listed as a known difference, but there is no such example`),
  ];
}

export function problemsOf(outcome: Outcome, known: readonly KnownDifference[]): string[] {
  const isListed = known.some(({ examples }) => examples.includes(outcome.id));
  return judge(outcome, isListed).map((problem) => `${outcome.id}: ${problem}`);
}

function judge({ fill, failures, notes, differences, isWrong }: Outcome, isListed: boolean): readonly string[] {
  if (fill !== undefined) {
    // A filled resource that is not compared in full would prove nothing.
    const unchecked = [failures.run, failures.compile].flatMap((failure) =>
      failure ? `the literal form fails: ${failure}` : [],
    );
    return [...unchecked, ...notes, ...differences];
  }
  if (!isListed) return differences;
  if (differences.length === 0) return ["it is listed as a known difference, but has none"];
  return isWrong
    ? []
    : differences.map(
        (difference) => `it is listed as a known difference, but nothing shows it to be wrong: ${difference}`,
      );
}
