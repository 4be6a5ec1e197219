// 500 resources of plain SDK code, under three rules or three hand-written transforms that do the same.
const { SecurityGroup } = require("@pulumi/aws/ec2");
const { Bucket } = require("@pulumi/aws/s3");
const { Queue } = require("@pulumi/aws/sqs");
const { Deployment } = require("@pulumi/kubernetes/apps/v1");
const pulumi = require("@pulumi/pulumi");

const mirrored = (image) => `mirror.example.com/${image}`;
const isClosed = (blocks) => !blocks?.includes("0.0.0.0/0");

const ways = {
  rules() {
    const { resourcesWith } = require("@pulumi-builders/aws");
    const { securityGroup } = require("@pulumi-builders/aws/ec2");
    const { containerArgs } = require("@pulumi-builders/kubernetes/core/v1/inputs");
    return [
      resourcesWith("tags").transform((r) => r.tags.$defaults({ team: "data" })),
      containerArgs.transform((c) => c.image.$update(mirrored)),
      securityGroup.transform((g) => g.ingress.each((r) => r.cidrBlocks.$check(isClosed, "is open to the world"))),
    ];
  },
  transforms: () => [
    ({ type, props, opts }) =>
      type.startsWith("aws:") ? { props: { ...props, tags: { team: "data", ...props.tags } }, opts } : undefined,
    ({ type, props, opts }) => {
      if (type !== "kubernetes:apps/v1:Deployment") return undefined;
      for (const container of props.spec.template.spec.containers) container.image = mirrored(container.image);
      return { props, opts };
    },
    ({ type, props }) => {
      if (type === "aws:ec2/securityGroup:SecurityGroup" && !props.ingress.every((rule) => isClosed(rule.cidrBlocks))) {
        throw new Error("is open to the world");
      }
    },
  ],
};

for (const transform of ways[process.env.WAY]()) pulumi.runtime.registerResourceTransform(transform);

for (let i = 0; i < 125; i++) {
  const [name, labels] = [`r${i}`, { app: `r${i}` }];
  const bucket = new Bucket(name, { forceDestroy: true, tags: labels });
  new Queue(name, { delaySeconds: 5 });
  new SecurityGroup(name, { ingress: [{ protocol: "tcp", fromPort: 443, toPort: 443, cidrBlocks: ["10.0.0.0/8"] }] });
  const containers = [{ name: "app", image: "app:1", env: [{ name: "BUCKET", value: bucket.id }] }];
  const template = { metadata: { labels }, spec: { containers } };
  new Deployment(name, { spec: { selector: { matchLabels: labels }, template } });
}
