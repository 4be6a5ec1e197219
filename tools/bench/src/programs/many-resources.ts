// A large program of flat and deep resources, as builders and as literals.

type Kind = (i: number) => { readonly builders: string; readonly literals: string };

const kinds: readonly Kind[] = [
  (i) => ({
    builders: `const bucket${i} = s3.bucket("b${i}", (b) => b.forceDestroy(true).tags({ index: "${i}" }));`,
    literals: `const bucket${i} = new s3.Bucket("b${i}", { forceDestroy: true, tags: { index: "${i}" } });`,
  }),
  (i) => ({
    builders: `lambda.function("f${i}", (f) => {
      f.role("role").runtime("nodejs22.x").handler("index.handler").memorySize(256);
      f.environment.variables({ BUCKET: bucket${i}.id });
    });`,
    literals: `new lambda.Function("f${i}", {
      role: "role", runtime: "nodejs22.x", handler: "index.handler", memorySize: 256,
      environment: { variables: { BUCKET: bucket${i}.id } },
    });`,
  }),
  (i) => ({
    builders: `ec2.securityGroup("g${i}", (g) =>
      g.vpcId("vpc").ingress((r) => r.protocol("tcp").fromPort(443).toPort(443).cidrBlocks("10.0.0.0/8")));`,
    literals: `new ec2.SecurityGroup("g${i}", {
      vpcId: "vpc", ingress: [{ protocol: "tcp", fromPort: 443, toPort: 443, cidrBlocks: ["10.0.0.0/8"] }] });`,
  }),
  (i) => ({
    builders: `apps.deployment("d${i}", (d) => {
      d.spec.replicas(2);
      d.spec.selector.matchLabels({ app: "d${i}" });
      d.spec.template.metadata.labels({ app: "d${i}" });
      d.spec.template.spec.containers((c) =>
        c.name("app").image("app:1").ports((p) => p.containerPort(80)).env({ name: "BUCKET", value: bucket${i}.id }));
    });`,
    literals: `new apps.Deployment("d${i}", { spec: {
      replicas: 2,
      selector: { matchLabels: { app: "d${i}" } },
      template: { metadata: { labels: { app: "d${i}" } }, spec: { containers: [
        { name: "app", image: "app:1", ports: [{ containerPort: 80 }], env: [{ name: "BUCKET", value: bucket${i}.id }] },
      ] } },
    } });`,
  }),
  (i) => ({
    builders: `core.service("s${i}", (s) =>
      s.spec((spec) => spec.selector({ app: "d${i}" }).ports((p) => p.port(80).targetPort("http"))));`,
    literals: `new core.Service("s${i}", { spec: { selector: { app: "d${i}" }, ports: [{ port: 80, targetPort: "http" }] } });`,
  }),
];

const modules = {
  s3: "aws/s3",
  lambda: "aws/lambda",
  ec2: "aws/ec2",
  apps: "kubernetes/apps/v1",
  core: "kubernetes/core/v1",
};

export function manyResources(count: number, style: "builders" | "literals"): string {
  const scope = style === "builders" ? "@pulumi-builders" : "@pulumi";
  const imports = Object.entries(modules).map(([name, module]) => `import * as ${name} from "${scope}/${module}";`);
  const resources = Array.from(
    { length: count },
    (_, n) => kinds[n % kinds.length]!(Math.floor(n / kinds.length))[style],
  );
  return [...imports, ...resources].join("\n");
}
