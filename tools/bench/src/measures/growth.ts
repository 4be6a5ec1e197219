import { execFileSync } from "node:child_process";
import path from "node:path";
import { inRounds, median, ratio, type Result } from "../result";

interface Cost {
  readonly milliseconds: number;
  readonly megabytes: number;
}

const children = path.join(__dirname, "../children");

export function* growEdits(): Iterable<Result> {
  const cases = require(path.join(children, "growth-cases.cjs")) as Record<string, { readonly few: number }>;
  for (const [name, { few }] of Object.entries(cases)) {
    const runs = inRounds(() => [10 * few, few].map((count) => costOf(name, count)));
    const costs = (key: keyof Cost): [number, number] => [
      median(runs.map(([larger]) => larger![key])),
      median(runs.map(([, smaller]) => smaller![key])),
    ];
    const label = `${name}, ${10 * few} items against ${few}`;
    yield ratio(`${label}: CPU time`, 15, ...costs("milliseconds"), "ms");
    yield ratio(`${label}: memory`, 15, ...costs("megabytes"), "MB");
  }
}

function costOf(name: string, count: number): Cost {
  const args = ["--expose-gc", path.join(children, "grow.cjs"), name, String(count)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) as Cost;
}
