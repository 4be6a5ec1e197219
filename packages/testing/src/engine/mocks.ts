import type * as pulumi from "@pulumi/pulumi";

/** The user's mocks, with a default for each that is missing. */
export function completeMocks(mocks: Partial<pulumi.runtime.Mocks>, preview: boolean): pulumi.runtime.Mocks {
  return {
    newResource: (args) => (mocks.newResource ? mocks.newResource(args) : echo(args, preview)),
    call: (args) => (mocks.call ? mocks.call(args) : args.inputs),
  };
}

function echo(
  { type, name, id, inputs }: pulumi.runtime.MockResourceArgs,
  preview: boolean,
): pulumi.runtime.MockResourceResult {
  if (preview) return { id: id || undefined, state: inputs };
  // The SDK reads into these without a check.
  const state = type === "pulumi:pulumi:StackReference" ? { ...inputs, outputs: {}, secretOutputNames: [] } : inputs;
  return { id: id || `${name}-id`, state };
}
