import { execFileSync } from "node:child_process";
import path from "node:path";
import { inRounds, median, ratio, type Result } from "../result";

const cases = [
  { label: "one program of 500 resources", runs: 1, resources: 500 },
  { label: "100 programs of 5 resources", runs: 100, resources: 5 },
];

export function* simulateResources(): Iterable<Result> {
  const script = path.join(__dirname, "../children/simulate.cjs");
  for (const { label, runs, resources } of cases) {
    const seconds = (way: string): number =>
      Number(execFileSync(process.execPath, [script, way, String(runs), String(resources)], { encoding: "utf8" }));
    const rounds = inRounds(() => ({ ours: seconds("simulate"), theirs: seconds("setMocks") }));
    const middle = (side: "ours" | "theirs"): number => median(rounds.map((round) => round[side]));
    yield ratio(`simulate against setMocks, ${label}`, 1.5, middle("ours"), middle("theirs"), "s");
  }
}
