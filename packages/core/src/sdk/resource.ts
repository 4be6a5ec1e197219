import type * as pulumi from "@pulumi/pulumi";
import { BuilderError } from "../error";
import { keepCallSite, rootPlace, type Subject } from "../schema/place";
import type { ObjectType } from "../schema/shape";
import { describe } from "../values/kinds";
import { checkText } from "../values/snapshot";
import { buildArgs, checkOptions } from "./args";
import { selectPath } from "./property-path";
import { createTransform } from "./transform";

/** What a generated module says about one resource. Part of the stored format. */
export interface ResourceEntry {
  readonly provider?: boolean;
  /** Whether the class has one type token, which a transform needs. */
  readonly transform?: boolean;
  /** The fields that the SDK's constructor wraps in `pulumi.secret`. */
  readonly secrets?: readonly string[];
}

export interface ResourceClass {
  new (name: string, args: unknown, options?: pulumi.ResourceOptions): pulumi.Resource;
  readonly __pulumiType?: string;
}

export function defineResource(
  className: string,
  loadClass: () => ResourceClass,
  type: ObjectType,
  entry: ResourceEntry,
): object {
  let resourceClass: ResourceClass | undefined;
  let typeToken: string | undefined;
  const token = (): string =>
    (typeToken ??= `${entry.provider ? "pulumi:providers:" : ""}${loadClass().__pulumiType ?? className}`);

  const create = (name: string, args?: unknown, options?: pulumi.ResourceOptions): pulumi.Resource => {
    if (typeof name !== "string")
      throw new BuilderError(
        `${token()}: the first argument is the resource's name, a string, but got ${describe(name)}.`,
      );
    const checksRequired = !options?.id && !options?.urn;
    // The token and the class are read from their caches first, which spares each resource two cold calls.
    const subject: Subject = { label: typeToken ?? token(), name, entry: create, checksRequired };
    const root = rootPlace(subject, type);
    checkText(name, root);
    if (options !== undefined) checkOptions(options, subject);
    return new (resourceClass ??= loadClass())(name, buildArgs(args, root), options);
  };

  const path = (selector: unknown): string => {
    const subject: Subject = { label: `path of ${token()}`, entry: path, checksRequired: false };
    return selectPath(selector, rootPlace(subject, type));
  };

  const transform = (block: unknown): pulumi.ResourceTransform => {
    const origin: Subject = { label: `transform of ${token()}`, entry: transform, checksRequired: true };
    keepCallSite(origin);
    return createTransform(block, { token: token(), args: type, secrets: entry.secrets ?? [] }, origin);
  };

  // As on the SDK's classes, so that a test can ask for either's resources. A getter, since it loads the class.
  if (entry.transform || entry.provider) Object.defineProperty(create, "__pulumiType", { get: token });

  return Object.assign(create, entry.transform ? { path, transform } : { path });
}
