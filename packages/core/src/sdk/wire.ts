// A transform's props as they cross the engine's callback protocol.
import * as pulumi from "@pulumi/pulumi";
import { assign, isDictionary, isLazy, isOutput, isUnknown, type Dictionary } from "../values/kinds";
import { resolve, toOutput, unknownOutput } from "../values/outputs";

const { specialSigKey, specialSecretSig, specialOutputValueSig } = pulumi.runtime;

/** Makes Outputs of the raw secrets and unknowns that a transform gets after another one has run. */
export function fromWire(value: unknown): unknown {
  if (isUnknown(value)) return unknownOutput();
  if (isOutput(value)) {
    return toOutput(
      // An Output counts as unknown if anything in it is, but the rest of its value must survive.
      resolve(value).then((inner) => ({ ...inner, known: inner.value !== undefined, value: fromWire(inner.value) })),
    );
  }
  if (Array.isArray(value)) return value.map(fromWire);
  if (!isDictionary(value)) return value;
  if (value[specialSigKey] === specialSecretSig) {
    return toOutput(Promise.resolve({ value: fromWire(value["value"]), known: true, secret: true, resources: [] }));
  }
  const object: Dictionary = {};
  for (const [key, entry] of Object.entries(value)) assign(object, key, fromWire(entry));
  return object;
}

/**
 * Writes Outputs as the protocol's output values, at every depth. The SDK would serialise a transform's reply
 * without them, and the engine would take the resource to depend on nothing.
 */
export async function toWire(value: unknown): Promise<unknown> {
  if (isLazy(value)) {
    const resolution = await resolve(value);
    const content = resolution.known ? await toWire(resolution.value) : undefined;
    const urns = await Promise.all([...resolution.resources].map((resource) => resolve(resource.urn)));
    if (resolution.known && (content === undefined || (!resolution.secret && urns.length === 0))) return content;
    return {
      [specialSigKey]: specialOutputValueSig,
      ...(resolution.known && { value: content }),
      ...(resolution.secret && { secret: true }),
      ...(urns.length > 0 && { dependencies: [...new Set(urns.map((urn) => urn.value))] }),
    };
  }
  if (Array.isArray(value)) return Promise.all(value.map(toWire));
  if (!isDictionary(value)) return value;
  const entries = Object.entries(value).map(async ([key, entry]) => [key, await toWire(entry)] as const);
  return Object.fromEntries(await Promise.all(entries));
}
