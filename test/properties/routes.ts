// The three ways in which a program's calls reach a result.
import { expect } from "vitest";
import { runProgram } from "../support/programs";
import { inputs, isRecord, leavesOf, mapChildren, root, type Leaf } from "./sources";
import { blockOf, play, type Program } from "./steps";
import { thing, Thing, thingArgs } from "./thing";

export type Route = (program: Program, preview: boolean) => Promise<Leaf[]>;

export const asResource = (program: Program) => thing("t", blockOf(program));

export const asRule = ({ base, steps }: Program) =>
  new Thing("t", base, { transforms: [thing.transform((builder: unknown) => play(builder, steps))] });

export const inArgsFunction: Route = (program, preview) => leavesOf(thingArgs(blockOf(inputs(program, preview))));

/** The engine is told the dependencies of each top-level field as a whole. */
export const sent =
  (create: (program: Program) => unknown): Route =>
  async (program, preview) => {
    const { requests, errors } = await runProgram(() => create(inputs(program, preview)), { preview });
    expect(errors).toEqual([]);
    const { inputs: fields, dependencies } = requests[0]!;
    const leaves = Object.keys({ ...dependencies, ...fields }).map((key) =>
      leavesOf(fields[key], { ...root, path: [key], urns: dependencies[key] ?? [] }),
    );
    return [{ ...root, value: {} }, ...(await Promise.all(leaves)).flat()];
  };

/** Leaves out what an Input may change: the order of keys in JSON text, and whether what is unset is `null`. */
export function comparable(value: unknown): any {
  if (typeof value === "string" && /^[[{]/.test(value)) return { json: JSON.parse(value) };
  const inner = mapChildren(value ?? undefined, comparable);
  return isRecord(inner) ? Object.fromEntries(Object.entries(inner).filter(([, it]) => it !== undefined)) : inner;
}
