import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import * as core from "@pulumi-builders/kubernetes/core/v1";
import type { ContainerArgsBuilder } from "@pulumi-builders/kubernetes/core/v1/inputs";

const labels = { app: "web" };

const hardened = (c: ContainerArgsBuilder) =>
  c.securityContext((s) => s.runAsNonRoot(true).runAsUser(101).allowPrivilegeEscalation(false));

apps.deployment(
  "web",
  (d) => {
    d.metadata.name("web");
    d.spec.replicas(2);
    d.spec.selector.matchLabels(labels);
    d.spec.template.metadata.labels(labels);
    d.spec.template.spec((pod) => {
      pod.containers((c) =>
        c
          .name("web")
          .image("nginxinc/nginx-unprivileged:1.27")
          .ports((p) => p.name("http").containerPort(8080)),
      );
      pod.containers.each(hardened);
    });
  },
  // An autoscaler may own the number of replicas.
  { ignoreChanges: [apps.deployment.path((d) => d.spec.replicas)] },
);

const service = core.service("web", (s) => {
  s.metadata.name("web");
  s.spec((spec) => spec.selector(labels).ports((p) => p.port(80).targetPort("http")));
});

core.pod("report", (pod) => {
  // The Pod stays pending until its gates are removed, so Pulumi must not wait for it.
  pod.metadata((m) => m.name("report").annotations(["pulumi.com/skipAwait", "true"]));
  pod.spec.restartPolicy("Never");
  pod.spec.schedulingGates({ name: "example.com/quota" }, (gate) => gate.name("example.com/approval"));
  pod.spec.containers((c) => c.name("report").image("busybox:1.37").command("wget", "-qO-", "http://web"));
  pod.spec.containers.each(hardened);
});

export const serviceName = service.metadata.name;
