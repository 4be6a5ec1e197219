import { setImmediate } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import * as state from "@pulumi/pulumi/runtime/state";
import { watchMonitor, type Request } from "./requests";

export interface RunOptions {
  /** In a preview, IDs and every output that is not an input are unknown. */
  readonly preview?: boolean;
  /** By default a resource's state is its inputs, and an invoke returns its args. */
  readonly mocks?: Partial<pulumi.runtime.Mocks>;
  readonly project?: string;
}

export interface Run {
  /** Sorted by type and name, since their order in time depends on how many Promises each input passes through. */
  readonly requests: Request[];
  /** What the program threw, and the unhandled rejections, which is how an error under an Output shows. */
  readonly errors: unknown[];
}

const { withLocalStorage } = state as unknown as { withLocalStorage<T>(run: () => T): T };
const { waitForRPCs } = pulumi.runtime as unknown as { waitForRPCs(): Promise<void> };

/** Runs a program in a Pulumi runtime of its own. Runs must not overlap: each takes the process's rejections. */
export async function runProgram(program: () => unknown, options: RunOptions = {}): Promise<Run> {
  const { preview = false, mocks, project = "project" } = options;
  const requests: Request[] = [];
  const errors = new Set<unknown>();
  let stopWaiting: () => void;
  // After an input fails, the SDK may never finish that resource's request.
  const failed = new Promise<void>((resolve) => (stopWaiting = resolve));
  const onError = (error: unknown): void => {
    errors.add(error);
    stopWaiting();
  };

  const listeners = process.listeners("unhandledRejection");
  process.removeAllListeners("unhandledRejection").on("unhandledRejection", onError);
  try {
    await withLocalStorage(async () => {
      await pulumi.runtime.setMocks({ ...defaultMocks(preview), ...mocks }, project, "stack", preview);
      watchMonitor(pulumi.runtime.getMonitor()!, (request) => requests.push(request));
      await Promise.race([(async () => program())().catch(onError), failed]);
      for (let seen = -1; seen !== requests.length + errors.size;) {
        seen = requests.length + errors.size;
        await Promise.race([waitForRPCs(), failed]);
        await setImmediate();
      }
    });
  } finally {
    process.off("unhandledRejection", onError);
    for (const listener of listeners) process.on("unhandledRejection", listener);
  }
  const key = ({ type, name, inputs }: Request): string => `${type} ${name || JSON.stringify(inputs)}`;
  return { requests: requests.toSorted((a, b) => key(a).localeCompare(key(b), "en")), errors: [...errors] };
}

function defaultMocks(preview: boolean): pulumi.runtime.Mocks {
  return {
    newResource: ({ name, id, inputs }) => ({ id: id || (preview ? undefined : `${name}-id`), state: inputs }),
    call: ({ inputs }) => inputs,
  };
}
