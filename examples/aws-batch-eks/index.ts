import * as pulumi from "@pulumi/pulumi";
import * as batch from "@pulumi-builders/aws/batch";
import * as s3 from "@pulumi-builders/aws/s3";

const config = new pulumi.Config();
const tags = { team: "data" };

const inputs = s3.bucket("inputs", { tags });

const nodes = batch.computeEnvironment("nodes", (env) => {
  env.type("MANAGED").tags(tags);
  env.eksConfiguration((eks) => eks.eksClusterArn(config.require("clusterArn")).kubernetesNamespace("batch"));
  env.computeResources((ec2) =>
    ec2
      .type("EC2")
      .allocationStrategy("BEST_FIT_PROGRESSIVE")
      .instanceTypes("m6i.large", "m6i.xlarge")
      .instanceRole(config.require("instanceProfileArn"))
      .minVcpus(0)
      .maxVcpus(16)
      .subnets(config.require("subnetId"))
      .securityGroupIds(config.require("securityGroupId")),
  );
});

const queue = batch.jobQueue("reports", (q) =>
  q
    .state("ENABLED")
    .priority(1)
    .computeEnvironmentOrders((order) => order.order(1).computeEnvironment(nodes.arn))
    .tags(tags),
);

const report = batch.jobDefinition("report", (job) => {
  job.type("container").tags(tags);
  job.retryStrategy.attempts(2);
  job.eksProperties.podProperties((pod) => {
    pod.volumes((v) => v.name("work").emptyDir((dir) => dir.sizeLimit("1Gi")));
    pod.initContainers(
      (c) =>
        c
          .name("download")
          .image("public.ecr.aws/aws-cli/aws-cli:2.17.0")
          .args("s3", "sync", pulumi.interpolate`s3://${inputs.id}`, "/work"),
      (c) => c.name("list").image("public.ecr.aws/amazonlinux/amazonlinux:2023").commands("ls", "-l", "/work"),
    );
    pod.containers((c) =>
      c.name("report").image("public.ecr.aws/amazonlinux/amazonlinux:2023").commands("du", "-sh", "/work"),
    );

    // What every container needs is said once for each list.
    const shared = {
      resources: { limits: { cpu: "1", memory: "1024Mi" } },
      volumeMounts: [{ name: "work", mountPath: "/work" }],
    };
    pod.initContainers.each((c) => c.$defaults(shared));
    pod.containers.each((c) => c.$defaults(shared));
  });
});

export const queueArn = queue.arn;
export const jobDefinitionArn = report.arn;
