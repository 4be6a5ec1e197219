import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import path from "node:path";
import { inRounds, median, steadySeconds, type Result } from "../result";

interface Samples {
  readonly builders: number;
  readonly total: number;
}

export function* runResources(scratch: string): Iterable<Result> {
  for (const count of [10_000, 1000]) {
    const runs = inRounds(() => countSamples(profileRun(count, scratch)), steadySeconds);
    const middle = (key: keyof Samples): number => median(runs.map((run) => run[key]));
    yield {
      label: `share of a ${count.toLocaleString("en")}-resource run, in percent`,
      value: median(runs.map(({ builders, total }) => (100 * builders) / total)),
      target: 5,
      detail: `${middle("builders")} / ${middle("total")} samples`,
    };
  }
}

function profileRun(count: number, scratch: string): Profiler.Profile {
  const script = path.join(__dirname, "../children/run-resources.cjs");
  execFileSync(process.execPath, ["--cpu-prof", "--cpu-prof-name=run.json", script, String(count)], { cwd: scratch });
  return JSON.parse(readFileSync(path.join(scratch, "run.json"), "utf8")) as Profiler.Profile;
}

/**
 * A sample is the builders' if their code is on its stack, unless that code is calling the SDK's constructor.
 * The garbage collector's samples have no stack, so they count for neither side.
 */
function countSamples({ nodes, samples = [] }: Profiler.Profile): Samples {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const ours = new Set<number>();
  const visit = (
    { id, callFrame: { url, functionName }, children = [] }: Profiler.ProfileNode,
    inside: boolean,
  ): void => {
    const enters = functionName === "loadBuilders" || /\/packages\/[^/]+\/dist\//.test(url);
    const isOurs = enters || (inside && !/\/@pulumi\/(aws|kubernetes)\//.test(url));
    if (isOurs) ours.add(id);
    for (const child of children) visit(byId.get(child)!, isOurs);
  };
  visit(nodes[0]!, false);
  const running = samples.filter((id) => !/^\((garbage collector|idle)\)$/.test(byId.get(id)!.callFrame.functionName));
  return { builders: running.filter((id) => ours.has(id)).length, total: running.length };
}
