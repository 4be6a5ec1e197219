import * as sdk from "@pulumi/docker";
import { container } from "docker-builders";
import { containerPortArgs } from "docker-builders/inputs";
import { later, type Comparison } from "./comparison";

export const comparisons: Comparison[] = [
  {
    title: "a container",
    plain: () =>
      new sdk.Container("web", {
        image: later("image", "nginx"),
        ports: [{ internal: 80, external: 8080 }, { internal: 443 }],
        healthcheck: { tests: ["CMD", "true"] },
      }),
    built: (): sdk.Container =>
      container("web", (c) => {
        c.image(later("image", "nginx"));
        c.ports(
          (p) => p.internal(80).external(8080),
          containerPortArgs((p) => p.internal(443)),
        );
        c.healthcheck.tests("CMD", "true");
      }),
  },
];

// @ts-expect-error A port's `internal` is required.
export const incomplete = () => container("web", (c) => c.image("nginx").ports((p) => p.external(80)));
