import { setFlagsFromString } from "node:v8";

/**
 * V8's defaults suit a process that lives long. In a run of seconds through a lot of code, its optimising compiler takes
 * a third of the CPU time, much of it for code that is not run again.
 */
export function tuneForShortRun(): void {
  setFlagsFromString("--max-inlined-bytecode-size=100");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  setFlagsFromString("--heap-growing-percent=200");
  setFlagsFromString("--no-parallel-scavenge");
  // Later versions of V8 have no such flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=400000");
}
