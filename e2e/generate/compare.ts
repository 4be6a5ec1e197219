// Bundled into the scratch project, so that it runs on that project's Pulumi. Prints what a program's comparisons send.
import path from "node:path";
import { runProgram, type Request } from "../../test/support/requests";
import type { Comparison } from "./programs/comparison";

export interface Outcome {
  readonly title: string;
  readonly plain: Sent;
  readonly built: Sent;
}

interface Sent {
  readonly requests: Request[];
  readonly errors: string[];
}

async function send(program: () => unknown, preview: boolean): Promise<Sent> {
  const { requests, errors } = await runProgram(program, { preview });
  return { requests, errors: errors.map(String) };
}

async function main(program: string): Promise<void> {
  const { comparisons } = require(path.resolve(program)) as { comparisons: Comparison[] };
  const outcomes: Outcome[] = [];
  for (const { title, plain, built } of comparisons) {
    for (const preview of [false, true]) {
      // Builders first, so that they can't lean on what the plain SDK has loaded.
      outcomes.push({ title, built: await send(built, preview), plain: await send(plain, preview) });
    }
  }
  console.log(JSON.stringify(outcomes));
}

void main(process.argv[2]!);
