import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import * as batch from "@pulumi-builders/kubernetes/batch/v1";
import * as core from "@pulumi-builders/kubernetes/core/v1";
import { hardened } from "./hardening";
import { WebService } from "./web-service";

const labels = { app: "cache" };

const cache = core.service("cache", (s) => {
  s.metadata.name("cache");
  s.spec((spec) => spec.clusterIP("None").selector(labels).ports({ port: 6379 }));
});

apps.statefulSet("cache", (s) => {
  s.metadata.name("cache");
  s.spec.serviceName(cache.metadata.name);
  s.spec.selector.matchLabels(labels);
  s.spec.template.metadata.labels(labels);
  s.spec.template.spec.containers({ name: "valkey", image: "valkey/valkey:8", args: ["--save", ""] });
  s.spec(hardened);
});

const shop = new WebService("shop", {
  image: "nginxinc/nginx-unprivileged:1.27",
  deployment: (d) =>
    d.spec.template.spec((pod) => {
      pod.containers.edit({ name: "app" }, (app) => {
        app.env.upsert({ name: "LOG_LEVEL" }, (v) => v.value("debug"));
        app.env.add({ name: "CACHE_HOST", value: cache.metadata.name });
        app.resources.limits.add({ memory: "1Gi" });
      });
      pod.containers.add((c) => c.name("metrics").image("nginx/nginx-prometheus-exporter:1.4"));
    }),
});

batch.job("smoke-test", (job) => {
  job.metadata.name("smoke-test");
  job.spec.template.spec((pod) =>
    pod
      .restartPolicy("Never")
      .containers((c) => c.name("get").image("busybox:1.37").command("wget", "-qO-", shop.host)),
  );
  job.spec(hardened);
});

export const host = shop.host;
