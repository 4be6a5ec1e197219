import { Pod } from "@pulumi/kubernetes/core/v1";
import type { core } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import type { Block } from "@pulumi-builders/core";
import { pod } from "@pulumi-builders/kubernetes/core/v1";
import type { PodSpecArgsBuilder } from "@pulumi-builders/kubernetes/core/v1/inputs";
import { expectError, expectSame } from "./programs";

export type PodSpec = core.v1.PodSpec;
export type Container = core.v1.Container;

export const app = { name: "app", image: "app:1" };
export const proxy = { name: "proxy", image: "proxy:1" };

const podWith = (edit: Block<PodSpecArgsBuilder>) => () =>
  pod("p", (p) => {
    p.spec.containers(app);
    p.spec(edit);
  });

/** `edit`, on a Pod that has the container `app`, sends what the plain SDK does for that Pod with `want` spread in. */
export function expectSpec(edit: Block<PodSpecArgsBuilder>, want: () => Partial<PodSpec>) {
  return expectSame(podWith(edit), () => new Pod("p", { spec: { containers: [app], ...want() } }));
}

export function expectSpecError(edit: Block<PodSpecArgsBuilder>, message: string | RegExp, previews?: boolean[]) {
  return expectError(podWith(edit), message, previews);
}

/** `edit`, on a Pod whose spec is `base`, sends what the plain SDK does for `want`. */
export function expectEdit(
  base: () => pulumi.Input<PodSpec>,
  edit: Block<PodSpecArgsBuilder>,
  want: () => pulumi.Input<PodSpec>,
) {
  return expectSame(
    () => pod("p", (p) => p.spec(base()).spec(edit)),
    () => new Pod("p", { spec: want() }),
  );
}
