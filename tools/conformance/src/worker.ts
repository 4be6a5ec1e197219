// Checks one provider's programs, in a process of its own, and tells its parent of each batch.
import { qualifiedName, readSdk } from "@pulumi-builders/generator";
import { listProviders } from "@pulumi-builders/workspace";
import { checkPrograms, type Result } from "./check";
import { createBatchCompiler } from "./compile";
import { examplesOf } from "./programs/examples";
import { fillResource, type Fill } from "./programs/fill";
import type { Program } from "./programs/program";
import { sample } from "./programs/random";
import { confine } from "./run/confine";

export interface Job {
  readonly provider: string;
  readonly seed: number;
  /** How many examples, and how many resources to fill. All, if it is missing. */
  readonly sample: number | undefined;
  /** Only the programs whose names hold this. */
  readonly only: string;
}

export type Outcome = Result & { readonly fill: Pick<Fill, "fields" | "skipped"> | undefined };

export interface Batch {
  readonly outcomes: readonly Outcome[];
  readonly total: number;
}

/** A type checker keeps all that it has learned, so each batch gets a new one. */
const batchSize = 250;

async function work({ provider, seed, sample: size = Infinity, only }: Job): Promise<void> {
  const sdk = readSdk(listProviders().find(({ name }) => name === provider)!.sdkFolder);
  const choose = <T extends { readonly id: string }>(all: T[]): T[] => {
    const named = all.filter(({ id }) => id.includes(only));
    return size < named.length ? sample(named, size, seed, ({ id }) => id) : named;
  };
  const resources = sdk.modules.flatMap(({ path, resources: all }) =>
    all.map((resource) => ({ id: `${provider} ${qualifiedName(path, resource.className)} filled`, path, resource })),
  );
  const fills = new Map(
    choose(resources).map(({ id, path, resource }) => [id, fillResource(resource, path, sdk, id, seed)]),
  );
  const programs: Program[] = [...choose(examplesOf(sdk, provider)), ...fills.values()];

  const compile = createBatchCompiler();
  for (let start = 0; start === 0 || start < programs.length; start += batchSize) {
    const results = await checkPrograms(programs.slice(start, start + batchSize), sdk, compile, seed);
    const outcomes = results.map((result): Outcome => {
      const fill = fills.get(result.id);
      return { ...result, fill: fill && { fields: fill.fields, skipped: fill.skipped } };
    });
    await new Promise((sent) => process.send!({ outcomes, total: programs.length } satisfies Batch, sent));
  }
}

confine();
// Pulumi takes a stack trace for each input, and mapping those to sources would be most of the work.
process.setSourceMapsEnabled(false);
Error.stackTraceLimit = 3;
// A program that failed may go on failing after its run has ended.
process.on("unhandledRejection", () => {});
// So that a program that never ends, and leaves Node with nothing to do, is not a success.
process.exitCode = 1;
work(JSON.parse(process.argv[2]!) as Job).then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(error);
    process.exit(1);
  },
);
