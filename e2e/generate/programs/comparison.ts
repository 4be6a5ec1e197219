import * as pulumi from "@pulumi/pulumi";

/** One resource, written with the plain SDK and with builders. */
export interface Comparison {
  readonly title: string;
  readonly plain: () => unknown;
  readonly built: () => unknown;
}

/** The value as an Output that depends on a resource of its own, and is unknown in a preview. */
export function later<T>(name: string, value: T): pulumi.Output<T> {
  class Source extends pulumi.CustomResource {}
  return new Source("test:index:Source", name, {}).id.apply(() => value);
}
