import type { Package, Sdk } from "./sdk";

/** The package that the builders load and take types from. Those of a schema may need none. */
export function packageOf(sdk: Sdk): Package | undefined {
  return sdk.fromSchemas ? sdk.fromSchemas.sdk : sdk;
}

/** `@pulumi/random 4.18.0`, or the name of a set of schemas. */
export function titleOf({ name, version, fromSchemas }: Sdk): string {
  return fromSchemas ? name : `${name} ${version}`;
}

/** A schema that has no resources gets no rules, which would never apply. */
export function hasRules({ fromSchemas, modules }: Sdk): boolean {
  return fromSchemas === undefined || modules.some(({ resources }) => resources.length > 0);
}
