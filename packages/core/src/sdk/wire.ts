// A transform's props as they cross the engine's callback protocol.
import * as pulumi from "@pulumi/pulumi";
import { childPlace, errorAt, type Place } from "../schema/place";
import { assign, isDictionary, isLazy, isOutput, isResource, isUnknown, type Dictionary } from "../values/kinds";
import { resolve, toOutput, unknownOutput, type Resolution } from "../values/outputs";

const { specialSigKey, specialSecretSig, specialOutputValueSig, specialResourceSig, unknownValue } = pulumi.runtime;

/** Makes Outputs of the raw secrets and unknowns that a transform gets after another one has run. */
export function fromWire(value: unknown): unknown {
  // The protocol has no `undefined`. It is what the SDK makes of an unknown in an inline program.
  if (isUnknown(value) || (value === undefined && pulumi.runtime.isDryRun())) return unknownOutput();
  if (isOutput(value)) {
    return toOutput(
      // An Output counts as unknown if anything in it is, but the rest of its value must survive.
      resolve(value).then((inner) =>
        inner.value === undefined
          ? { ...inner, known: false }
          : { ...inner, known: true, value: fromWire(inner.value) },
      ),
    );
  }
  if (Array.isArray(value)) return value.map(fromWire);
  if (!isDictionary(value)) return value;
  if (value[specialSigKey] === specialSecretSig) {
    return toOutput(Promise.resolve({ value: fromWire(value["value"]), known: true, secret: true, resources: [] }));
  }
  // From a reply of ours that a hand-written transform passed straight on.
  if (value[specialSigKey] === specialOutputValueSig) return fromOutputValue(value);
  const object: Dictionary = {};
  for (const [key, entry] of Object.entries(value)) assign(object, key, fromWire(entry));
  return object;
}

function fromOutputValue({ value, secret, dependencies = [] }: Dictionary): unknown {
  const resources = (dependencies as string[]).map((urn) => new pulumi.DependencyResource(urn));
  const known = value !== undefined;
  return toOutput(
    Promise.resolve({ value: known ? fromWire(value) : value, known, secret: secret === true, resources }),
  );
}

/** A top-level property that is being written. The engine keeps dependencies for each of these. */
interface Property {
  readonly place: Place;
  readonly custom: boolean;
  /** The dependencies that no Output in the written value carries. */
  readonly dependencies: pulumi.Resource[];
}

/**
 * Writes Outputs as the protocol's output values, at every depth. The SDK would serialise a transform's reply
 * without them, so its properties would depend on nothing, and in an inline program its secrets would be plain.
 */
export function toWire(props: Dictionary, custom: boolean, root: Place): Promise<Dictionary> {
  return mapEntries(props, async (entry, field) => {
    const property: Property = { place: childPlace(root, field), custom, dependencies: [] };
    const value = await write(entry, property);
    return value === undefined
      ? value
      : outputValue({ value, known: true, secret: false, resources: property.dependencies });
  });
}

async function write(value: unknown, property: Property): Promise<unknown> {
  if (isLazy(value)) {
    const resolution = await resolve(value);
    // The SDK tells a component that an unknown is secret, but not a provider.
    if (!resolution.known) return outputValue({ ...resolution, secret: resolution.secret && !property.custom });
    const content = await write(resolution.value, property);
    if (content !== undefined) return outputValue({ ...resolution, value: content });
    property.dependencies.push(...resolution.resources);
    return undefined;
  }
  if (isResource(value)) return reference(value as pulumi.Resource, property);
  if (Array.isArray(value)) return Promise.all(value.map((item) => write(item, property)));
  return isDictionary(value) ? mapEntries(value, (entry) => write(entry, property)) : value;
}

async function outputValue({ value, known, secret, resources }: Resolution): Promise<unknown> {
  const urns = new Set(await Promise.all([...resources].map(urnOf)));
  if (known && !secret && urns.size === 0) return value;
  return {
    [specialSigKey]: specialOutputValueSig,
    ...(known && { value }),
    ...(secret && { secret }),
    ...(urns.size > 0 && { dependencies: [...urns] }),
  };
}

async function reference(resource: pulumi.Resource, { place, custom, dependencies }: Property): Promise<Dictionary> {
  const urn = await urnOf(resource);
  if (urn === undefined) {
    throw errorAt(
      place,
      "holds a resource, which Pulumi doesn't hand to a transform in an inline program, so it would be lost. Give the field the resource's ID or name.",
    );
  }
  const written = { [specialSigKey]: specialResourceSig, urn };
  if (!pulumi.CustomResource.isInstance(resource)) return written;
  // As in the SDK, a component doesn't depend on the resources in its inputs.
  if (custom) dependencies.push(resource);
  const id = await resolve(resource.id);
  return { ...written, id: id.known ? id.value : unknownValue };
}

async function urnOf(resource: pulumi.Resource): Promise<unknown> {
  return (await resolve(resource.urn)).value;
}

async function mapEntries(
  object: Dictionary,
  map: (entry: unknown, key: string) => Promise<unknown>,
): Promise<Dictionary> {
  const entries = Object.entries(object).map(async ([key, entry]) => [key, await map(entry, key)] as const);
  return Object.fromEntries(await Promise.all(entries));
}
