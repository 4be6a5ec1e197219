// What the running @pulumi/pulumi does with a transform's reply. It has no flag for either, so it is asked.
import * as pulumi from "@pulumi/pulumi";
import { CallbackServer } from "@pulumi/pulumi/runtime/callbacks";
import * as state from "@pulumi/pulumi/runtime/state";
import { unknownOutput } from "../values/outputs";

const { getStore } = state as unknown as { getStore(): { readonly callbacks?: object } };

/** Whether it sends the Outputs in a reply with their dependencies. The copy that serves the engine may not be ours. */
export function repliesKeepOutputs(): boolean {
  const { callbacks } = getStore();
  const server = callbacks?.constructor.name === CallbackServer.name ? callbacks : CallbackServer.prototype;
  return String((server as CallbackServer).registerTransform).includes("keepOutputValues");
}

/** Whether it tells a provider that an unknown is secret. */
export async function marksUnknownSecrets(): Promise<boolean> {
  const { probe } = await pulumi.runtime.serializeProperties("", { probe: pulumi.secret(unknownOutput()) });
  return probe !== pulumi.runtime.unknownValue;
}
