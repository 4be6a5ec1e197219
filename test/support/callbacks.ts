// Mocks never run transforms. This hands them the engine's request through the SDK's own callback code.
import { createRequire } from "node:module";
import * as pulumi from "@pulumi/pulumi";
import { runProgram } from "./requests";

const require = createRequire(__filename);
const { CallbackServer } = require("@pulumi/pulumi/runtime/callbacks");
const { TransformRequest, TransformResourceOptions } = require("@pulumi/pulumi/proto/resource_pb");
const { Struct } = createRequire(require.resolve("@pulumi/pulumi"))("google-protobuf/google/protobuf/struct_pb");

const { specialSigKey, specialSecretSig, specialOutputValueSig } = pulumi.runtime;

/** Values as the engine writes them. An output without a `value` is unknown. */
export const wire = {
  unknown: pulumi.runtime.unknownValue,
  secret: (value: unknown) => ({ [specialSigKey]: specialSecretSig, value }),
  output: (parts: { value?: unknown; secret?: true; dependencies?: string[] }) => ({
    [specialSigKey]: specialOutputValueSig,
    ...parts,
  }),
};

export const sentOptions = () =>
  new TransformResourceOptions().setIgnoreChangesList(["tags"]).setHideDiffList(["spec"]);

/** Runs the transforms in turn on one resource, named `r`, and returns the last reply. */
export async function runTransforms(
  type: string,
  props: object,
  transforms: () => pulumi.ResourceTransform[],
  preview: boolean,
) {
  let state = { properties: Struct.fromJavaScript(props), options: sentOptions() };
  const { errors } = await runProgram(
    async () => {
      for (const transform of transforms()) {
        const server = { _callbacks: new Map(), _target: "unused" };
        const callback = await CallbackServer.prototype.registerTransform.call(server, transform);
        const request = new TransformRequest().setType(type).setName("r").setCustom(true);
        request.setProperties(state.properties).setOptions(state.options);
        const reply = await server._callbacks.get(callback.getToken())(request.serializeBinary());
        state = { properties: reply.getProperties(), options: reply.getOptions() };
      }
    },
    { preview },
  );
  if (errors.length > 0) throw errors[0];
  return { props: state.properties.toJavaScript(), options: state.options.serializeBinary() };
}
