import { manyResources } from "../programs/many-resources";
import { smallPrograms } from "../programs/small";
import { ratio, type Result } from "../result";
import { tscCommand } from "../tsc";
import { compareUsage, type Usage } from "../usage";

/** Pulumi's ts-node checks the program's own files at every run; `tsc` with the template's options checks all. */
const modes = [
  { name: "own files", skipLibCheck: true },
  { name: "all files", skipLibCheck: false },
] as const;

function* timeAndMemory(label: string, target: number, ours: Usage, theirs: Usage): Iterable<Result> {
  yield ratio(`${label}: CPU time`, target, ours.seconds, theirs.seconds, "s");
  yield ratio(`${label}: memory`, target, ours.megabytes, theirs.megabytes, "MB");
}

export function* checkSmallPrograms(scratch: string): Iterable<Result> {
  for (const program of smallPrograms) {
    for (const { name, skipLibCheck } of modes) {
      const [builders, root, modules] = compareUsage([
        tscCommand(scratch, program.builders, skipLibCheck),
        tscCommand(scratch, program.root, skipLibCheck),
        tscCommand(scratch, program.modules, skipLibCheck),
      ]);
      yield* timeAndMemory(`small ${program.provider} program, ${name}, against the root import`, 0.7, builders, root);
      yield* timeAndMemory(
        `small ${program.provider} program, ${name}, against module imports`,
        1.15,
        builders,
        modules,
      );
    }
  }
}

/** These ratios lie within a few percent of their target, and only many rounds tell on which side. */
const manyResourcesSeconds = 360;

export function* checkManyResources(scratch: string): Iterable<Result> {
  for (const { name, skipLibCheck } of modes) {
    const [builders, literals] = compareUsage(
      [
        tscCommand(scratch, manyResources(500, "builders"), skipLibCheck),
        tscCommand(scratch, manyResources(500, "literals"), skipLibCheck),
      ],
      manyResourcesSeconds,
    );
    yield* timeAndMemory(`500 resources, ${name}, against literals`, 1.25, builders, literals);
  }
}
