import * as sdk from "@pulumi/awsx/ecs";
import { fargateService } from "./builders/awsx/ecs";
import { later, type Comparison } from "./comparison";

export const comparisons: Comparison[] = [
  {
    title: "a service",
    plain: () =>
      new sdk.FargateService("web", {
        taskDefinitionArgs: { container: { name: "web", image: later("image", "nginx") } },
        networkConfiguration: { subnets: ["a"] },
        loadBalancers: [{ containerName: "web", containerPort: 80 }],
      }),
    built: (): sdk.FargateService =>
      fargateService("web", (s) => {
        s.taskDefinitionArgs.container((c) => c.name("web").image(later("image", "nginx")));
        // These two have types of @pulumi/aws.
        s.networkConfiguration({ subnets: ["a"] });
        s.loadBalancers.add({ containerName: "web", containerPort: 80 });
      }),
  },
];

// @ts-expect-error Another package's types are checked too.
export const wrong = () => fargateService("web", (s) => s.loadBalancers({ containerName: 1, containerPort: 80 }));
