/** One figure and its target. */
export interface Result {
  readonly label: string;
  readonly value: number;
  /** The most that `value` may be. */
  readonly target: number;
  /** The measurements that `value` comes from. */
  readonly detail: string;
}

/** `scratch` is an empty folder inside the workspace, from which its packages resolve. */
export type Measure = (scratch: string) => Iterable<Result>;

export function ratio(label: string, target: number, ours: number, theirs: number, unit: string): Result {
  const show = (amount: number): string => Number(amount.toPrecision(3)).toString();
  return { label, target, value: ours / theirs, detail: `${show(ours)} / ${show(theirs)} ${unit}` };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** Repeats a measurement, three times unless `BENCH_ROUNDS` says otherwise. */
export function inRounds<Sample>(measure: () => Sample): Sample[] {
  return Array.from({ length: Number(process.env["BENCH_ROUNDS"] ?? 3) }, measure);
}
