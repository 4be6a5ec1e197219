import * as pulumi from "@pulumi/pulumi";
import { BuilderError } from "@pulumi-builders/core";
import { expect } from "vitest";
import { runProgram } from "./requests";

export { runProgram };

class Source extends pulumi.CustomResource {
  constructor(name: string) {
    super("test:index:Source", name, {});
  }
}

/** An Output that depends on a new resource, and is unknown in a preview. */
export function computed<T>(name: string, value: T): pulumi.Output<T> {
  return new Source(name).id.apply(() => value as never) as pulumi.Output<never>;
}

/** An Output that depends on a new resource, and is known in a preview too. */
export function known<T>(name: string, value: T): pulumi.Output<T> {
  return new Source(name).urn.apply(() => value as never) as pulumi.Output<never>;
}

/** Both programs send the same whole requests, in an update and in a preview. */
export async function expectSame(builders: () => unknown, plain: () => unknown) {
  for (const preview of [false, true]) {
    const want = await runProgram(plain, { preview });
    expect(want.errors).toEqual([]);
    expect(want.requests.filter(({ type }) => type !== "test:index:Source")).not.toEqual([]);
    expect(await runProgram(builders, { preview }), preview ? "in a preview" : "in an update").toEqual(want);
  }
}

/** The program fails with one `BuilderError`, and sends nothing but the resources that its Outputs come from. */
export async function expectError(program: () => unknown, message: string | RegExp, previews = [false, true]) {
  for (const preview of previews) {
    const { requests, errors } = await runProgram(program, { preview });
    expect(errors).toEqual([expect.any(BuilderError)]);
    expect((errors[0] as Error).message).toMatch(message);
    expect(requests.filter(({ type }) => type !== "test:index:Source")).toEqual([]);
  }
}

export function deepFreeze<T>(value: T): T {
  if (Array.isArray(value) || (value as object | undefined)?.constructor === Object) {
    Object.values(Object.freeze(value as object)).forEach(deepFreeze);
  }
  return value;
}
