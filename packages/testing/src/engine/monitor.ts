// The engine's side of a run. Pulumi's own mock monitor answers what isn't here.
import type * as pulumi from "@pulumi/pulumi";
import { createCallbacks, type Transform } from "./callbacks";
import { ask, createProviders } from "./providers";
import { createUrn, inheritOptions, parentsTransforms, stackType, type Registry } from "./registry";
import { CallResponse, proto, type Message, type Reply } from "./sdk";
import { transformInvoke, transformResource } from "./transforms";
import type { Properties } from "./wire";

/** A request after its transforms. An invoke has no URN. */
export type Request =
  | { readonly method: "registerResource" | "readResource"; readonly message: Message; readonly urn: string }
  | { readonly method: "invoke"; readonly message: Message; readonly urn?: undefined };

/** What a monitor tells its run. */
export interface Observer {
  /** Whether to answer a request at all. */
  admits(subject: string): boolean;
  onRequest(request: Request): void;
  onOutputs(urn: string, outputs: Properties): void;
  /** The program is not told, as it would be by the engine: it would only fail again, with a vaguer error. */
  onError(error: unknown): void;
  /** The program is told, and may well catch it. */
  onInvokeError(error: unknown, message: string): void;
}

export interface Monitor {
  readonly monitor: object;
  readonly callbackServer: object;
}

export function createMonitor(
  mocks: Partial<pulumi.runtime.Mocks>,
  preview: boolean,
  urnPrefix: string,
  observer: Observer,
): Monitor {
  const newUrn = (parent: string, type: string, name: string): string => createUrn(urnPrefix, parent, type, name);
  const urnOf = (request: Message): string => newUrn(request.getParent(), request.getType(), request.getName());
  const providers = createProviders(mocks, preview, newUrn);
  const registry: Registry = new Map();
  const stackTransforms: Transform[] = [];
  const invokeTransforms: Transform[] = [];

  const resourceCall = (answer: (request: Message) => Promise<Message>) => (request: Message, reply: Reply) => {
    if (observer.admits(urnOf(request))) answer(request).then((response) => reply(null, response), observer.onError);
  };
  const functionCall = (answer: (request: Message) => Promise<Message>) => (request: Message, reply: Reply) => {
    if (!observer.admits(request.getTok())) return;
    answer(request).then(
      (response) => reply(null, response),
      (error: unknown) => {
        const message = (error as Error | undefined)?.message ?? String(error);
        observer.onInvokeError(error, message);
        reply({ message, details: message });
      },
    );
  };
  const accept = (_request: Message, reply: Reply): void => reply(null, {});
  const addTo = (transforms: Transform[]) => (callback: Message, reply: Reply) => {
    transforms.push(transformOf(callback));
    reply(null, {});
  };

  const monitor: object = Object.assign(Object.create(providers), {
    registerResource: resourceCall(async (message) => {
      const urn = urnOf(message);
      if (message.getType() === stackType) return new proto.RegisterResourceResponse().setUrn(urn);
      const transforms: Transform[] = message.getTransformsList().map(transformOf);
      await transformResource(message, transforms, [...parentsTransforms(registry, message), ...stackTransforms]);
      inheritOptions(registry, message);
      registry.set(urn, { request: message, transforms });
      observer.onRequest({ method: "registerResource", message, urn });
      return ask(providers, "registerResource", message);
    }),

    // The engine runs no transform on a read.
    readResource: resourceCall((message) => {
      observer.onRequest({ method: "readResource", message, urn: urnOf(message) });
      return ask(providers, "readResource", message);
    }),

    registerResourceOutputs(request: Message, reply: Reply) {
      const outputs: Properties = request.getOutputs().toJavaScript();
      const known = providers.resources.get(request.getUrn());
      if (known !== undefined) known.state = outputs;
      observer.onOutputs(request.getUrn(), outputs);
      reply(null, {});
    },

    invoke: functionCall(async (message) => {
      await transformInvoke(message, invokeTransforms);
      observer.onRequest({ method: "invoke", message });
      return ask(providers, "invoke", message);
    }),

    // A resource's method, which the mocks answer as they do an invoke.
    call: functionCall(async (message) =>
      new CallResponse().setReturn((await ask(providers, "invoke", message)).getReturn()),
    ),

    registerStackTransform: addTo(stackTransforms),
    registerStackInvokeTransform: addTo(invokeTransforms),
    // Hooks are for a provider's operations, and there are none.
    registerResourceHook: accept,
    registerErrorHook: accept,

    supportsFeature: (_request: Message, reply: Reply) => reply(null, { getHassupport: () => true }),
    // Later SDKs ask this way. To their mocks' list come output values, which transforms depend on.
    getDeploymentInfo: (request: Message, reply: Reply) =>
      providers.getDeploymentInfo(request, (error, info) =>
        reply(error, info!.addSupportedfeatures(proto.ResourceMonitorFeature.RESOURCE_MONITOR_FEATURE_OUTPUT_VALUES)),
      ),
  });

  const { server, transformOf } = createCallbacks(monitor);
  return { monitor, callbackServer: server };
}
