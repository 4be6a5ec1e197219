import * as pulumi from "@pulumi/pulumi";
import { stringify } from "yaml";
import type { Request } from "./requests";

const { specialSigKey, specialSecretSig, unknownValue } = pulumi.runtime;

const verbs: Record<Request["method"], string> = { registerResource: "+", readResource: "read", invoke: "invoke" };

/** A request's heading and its inputs as YAML, with secrets masked. */
export function formatRequest({ method, type, name, inputs }: Request): string {
  const heading = [verbs[method], type, name].filter(Boolean).join(" ");
  if (Object.keys(inputs).length === 0) return heading;
  const body = stringify(inputs, mask, { lineWidth: 0 }).trimEnd();
  return [heading, ...body.split("\n")].join("\n    ");
}

function mask(_key: unknown, value: unknown): unknown {
  if (value === unknownValue) return "<unknown>";
  return (value as Record<string, unknown> | null)?.[specialSigKey] === specialSecretSig ? "<secret>" : value;
}
