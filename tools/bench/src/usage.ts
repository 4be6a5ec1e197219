import { spawnSync } from "node:child_process";
import path from "node:path";
import { inRounds, median, steadySeconds } from "./result";

export interface Usage {
  /** User and system time. */
  readonly seconds: number;
  /** Peak resident memory. */
  readonly megabytes: number;
}

export interface NodeCommand {
  readonly args: readonly string[];
  readonly cwd: string;
}

/** Each command's median usage. The commands take turns, so that a drifting machine affects all alike. */
export function compareUsage<const Commands extends readonly NodeCommand[]>(
  commands: Commands,
  seconds = steadySeconds,
): { [Index in keyof Commands]: Usage } {
  const samples = inRounds(() => commands.map(usageOf), seconds);
  const medianOf = (index: number, key: keyof Usage): number => median(samples.map((round) => round[index]![key]));
  return commands.map((_, index) => ({
    seconds: medianOf(index, "seconds"),
    megabytes: medianOf(index, "megabytes"),
  })) as { [Index in keyof Commands]: Usage };
}

function usageOf({ args, cwd }: NodeCommand): Usage {
  const reporter = path.join(__dirname, "children/report-usage.cjs");
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--require", reporter, ...args], {
    cwd,
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stdout}${stderr}`);
  const usage = JSON.parse(stderr.split("\n").at(-1)!) as NodeJS.ResourceUsage;
  return { seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: usage.maxRSS / 1024 };
}
