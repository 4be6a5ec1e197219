import { execFileSync } from "node:child_process";
import path from "node:path";
import { inRounds, median, ratio, type Result } from "../result";

interface Cost {
  readonly milliseconds: number;
  readonly megabytes: number;
}

export function* addMany(): Iterable<Result> {
  for (const kind of ["list", "map"]) {
    for (const base of ["plain", "Output"]) {
      const runs = inRounds(() => [50_000, 5000].map((count) => costOf(kind, base, count)));
      const costs = (key: keyof Cost): [number, number] => [
        median(runs.map(([many]) => many![key])),
        median(runs.map(([, few]) => few![key])),
      ];
      const label = `50,000 adds against 5,000, ${base} ${kind}`;
      yield ratio(`${label}: time`, 15, ...costs("milliseconds"), "ms");
      yield ratio(`${label}: memory`, 15, ...costs("megabytes"), "MB");
    }
  }
}

function costOf(kind: string, base: string, count: number): Cost {
  const args = ["--expose-gc", path.join(__dirname, "../children/add-many.cjs"), kind, base, String(count)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) as Cost;
}
