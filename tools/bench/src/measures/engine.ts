import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { prepareEngine } from "../../../../e2e/support/engine/environment";
import { inRounds, median, ratio, type Result } from "../result";

type Way = "rules" | "transforms";

interface Plan {
  readonly resourcePlans: Record<string, { readonly goal: { readonly inputDiff: unknown } }>;
}

/** Needs the Pulumi CLI on the PATH. The time is the clock's, since the work is spread over five processes. */
export function* runUnderRules(scratch: string): Iterable<Result> {
  const cwd = mkdtempSync(path.join(scratch, "engine-"));
  const env = { ...process.env, ...prepareEngine(cwd) };
  const program = path.join(__dirname, "../children/under-rules.cjs");
  writeFileSync(path.join(cwd, "Pulumi.yaml"), "name: bench\nruntime: nodejs\n");
  writeFileSync(path.join(cwd, "package.json"), "{}");
  writeFileSync(path.join(cwd, "index.js"), `require(${JSON.stringify(program)});`);
  execFileSync("pulumi", ["stack", "init", "bench"], { cwd, env });

  const preview = (way: Way, ...flags: string[]): number => {
    const start = performance.now();
    execFileSync("pulumi", ["preview", "--non-interactive", ...flags], { cwd, env: { ...env, WAY: way } });
    return (performance.now() - start) / 1000;
  };
  const inputs = (way: Way): object => {
    preview(way, "--save-plan", "plan.json");
    const { resourcePlans } = JSON.parse(readFileSync(path.join(cwd, "plan.json"), "utf8")) as Plan;
    return new Map(Object.entries(resourcePlans).map(([urn, { goal }]) => [urn, goal.inputDiff]));
  };
  assert.deepStrictEqual(inputs("rules"), inputs("transforms"));

  const rounds = inRounds(() => ({ rules: preview("rules"), transforms: preview("transforms") }));
  const middle = (way: Way): number => median(rounds.map((round) => round[way]));
  const label = "a preview of 500 resources under three rules against hand-written transforms";
  yield ratio(label, 1.15, middle("rules"), middle("transforms"), "s");
}
