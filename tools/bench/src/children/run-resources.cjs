// Registers many resources under mocks. Its CPU profile shows the builders' share.
const pulumi = require("@pulumi/pulumi");
// Loaded here, so that a builder's first call is not charged for loading the SDK.
for (const module of ["aws/ec2", "aws/lambda", "aws/s3", "kubernetes/apps/v1", "kubernetes/core/v1"]) {
  require(`@pulumi/${module}`);
}

function loadBuilders(module) {
  return require(`@pulumi-builders/${module}`);
}

const ec2 = loadBuilders("aws/ec2");
const lambda = loadBuilders("aws/lambda");
const s3 = loadBuilders("aws/s3");
const apps = loadBuilders("kubernetes/apps/v1");
const core = loadBuilders("kubernetes/core/v1");

const tagged = (r) => r.tags.$defaults({ team: "data", stage: "prod" });
const functionBase = { runtime: "nodejs22.x", handler: "index.handler", environment: { variables: { LOG: "info" } } };
const https = (r) => r.protocol("tcp").fromPort(443).toPort(443).cidrBlocks("10.0.0.0/8", "172.16.0.0/12");
const proxy = { name: "proxy", image: "proxy:1" };
const hardened = (d) => d.spec.template.spec.containers.each((c) => c.securityContext.runAsNonRoot(true));

function createFive(name) {
  const bucket = s3.bucket(name, [(b) => b.forceDestroy(true).tags({ name }), tagged]);
  lambda.function(name, [
    functionBase,
    (f) => f.role("role").memorySize(256).environment.variables.add({ BUCKET: bucket.id }),
    tagged,
  ]);
  ec2.securityGroup(name, (g) => g.vpcId("vpc").ingress.add(https).$use(tagged));
  const web = (d) => {
    d.spec.replicas(2);
    d.spec.selector.matchLabels({ app: name });
    d.spec.template.metadata.labels({ app: name });
    d.spec.template.spec.containers(
      (c) =>
        c
          .name("app")
          .image("app:1")
          .ports((p) => p.containerPort(80)),
      proxy,
    );
    d.spec.template.spec.containers.edit({ name: "app" }, (c) => c.env.add({ name: "BUCKET", value: bucket.id }));
  };
  apps.deployment(name, [web, hardened, { spec: { replicas: 3 } }]);
  core.service(name, (s) => s.spec((spec) => spec.selector({ app: name }).ports((p) => p.port(80).targetPort("http"))));
}

const count = Number(process.argv[2]);
let registered = 0;
const newResource = ({ name, inputs }) => (registered++, { id: name, state: inputs });

void pulumi.runtime.setMocks({ newResource, call: () => ({}) }).then(() => {
  for (let i = 0; i < count / 5; i++) createFive(`r${i}`);
});

process.once("beforeExit", () => {
  if (registered !== count) throw new Error(`${registered} of ${count} resources were registered.`);
});
