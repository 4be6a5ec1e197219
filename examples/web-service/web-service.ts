import * as pulumi from "@pulumi/pulumi";
import type { Part } from "@pulumi-builders/kubernetes";
import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import * as core from "@pulumi-builders/kubernetes/core/v1";
import { hardened } from "./hardening";

export interface WebServiceArgs {
  readonly image: pulumi.Input<string>;
  /** Overrides anything in the Deployment. The application's container is named `app`. */
  readonly deployment?: Part<apps.DeploymentArgsBuilder>;
}

/** A Deployment and a Service with the company's defaults. */
export class WebService extends pulumi.ComponentResource {
  readonly host: pulumi.Output<string>;

  constructor(name: string, args: WebServiceArgs, options?: pulumi.ComponentResourceOptions) {
    super("company:index:WebService", name, {}, options);
    const labels = { app: name };

    apps.deployment(
      name,
      (d) => {
        d.metadata.name(name);
        d.spec.replicas(2);
        d.spec.selector.matchLabels(labels);
        d.spec.template.metadata.labels(labels);
        d.spec.template.spec.containers((c) =>
          c
            .name("app")
            .image(args.image)
            .ports({ name: "http", containerPort: 8080 })
            .env({ name: "LOG_LEVEL", value: "info" })
            .resources((r) => r.requests({ cpu: "100m", memory: "128Mi" }).limits({ memory: "256Mi" })),
        );
        d.$use(args.deployment);
        // Last, so that it also reaches the caller's sidecars.
        d.spec(hardened);
      },
      { parent: this },
    );

    const service = core.service(
      name,
      { metadata: { name }, spec: { selector: labels, ports: [{ port: 80, targetPort: "http" }] } },
      { parent: this },
    );
    this.host = service.metadata.name;
    this.registerOutputs({ host: this.host });
  }
}
