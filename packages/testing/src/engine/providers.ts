// Pulumi's own mock monitor stands in for the provider plugins, so that mocks get what they do from `setMocks`.
import * as pulumi from "@pulumi/pulumi";
import { MockMonitor, Struct, type Message } from "./sdk";
import { downgrade, mapValues, secret, signatureOf } from "./wire";

type Method = "registerResource" | "readResource" | "invoke";

export function createProviders(
  mocks: Partial<pulumi.runtime.Mocks>,
  preview: boolean,
  newUrn: (parent: string, type: string, name: string) => string,
): MockMonitor {
  const monitor = new MockMonitor({
    newResource: (args) => (mocks.newResource ? mocks.newResource(args) : echo(args, preview)),
    call: (args) => (mocks.call ? mocks.call(args) : args.inputs),
  });
  return Object.assign(monitor, { newUrn });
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

export async function ask(providers: MockMonitor, method: Method, request: Message): Promise<Message> {
  const response = await new Promise<Message>((resolve, reject) =>
    providers[method](withoutOutputValues(request), (error, answer) => (answer ? resolve(answer) : reject(error))),
  );
  // The engine's part, which Pulumi's mocks leave out.
  const secretOutputs: string[] = request.getAdditionalsecretoutputsList?.() ?? [];
  if (secretOutputs.length === 0) return response;
  const state = method === "readResource" ? "Properties" : "Object";
  const conceal = (value: unknown, key: string): unknown =>
    secretOutputs.includes(key) && signatureOf(value) !== pulumi.runtime.specialSecretSig ? secret(value) : value;
  return response[`set${state}`](mapStruct(response[`get${state}`](), conceal));
}

/** Mocks never get Outputs, which a plugin's component and a method are sent. */
function withoutOutputValues(request: Message): Message {
  if (request.getRemote?.()) return request.clone().setObject(mapStruct(request.getObject(), downgrade));
  return "getArgs" in request ? request.clone().setArgs(mapStruct(request.getArgs(), downgrade)) : request;
}

function mapStruct(struct: Message, map: (value: unknown, key: string) => unknown): Message {
  return Struct.fromJavaScript(mapValues(struct.toJavaScript(), map));
}
