// Runs one plain-SDK program several times, in one of two ways, and prints the CPU seconds. Loading is left out.
const { Bucket } = require("@pulumi/aws/s3");
const { Deployment } = require("@pulumi/kubernetes/apps/v1");
const pulumi = require("@pulumi/pulumi");
const { simulate } = require("@pulumi-builders/testing");

const [way, runs, resources] = [process.argv[2], Number(process.argv[3]), Number(process.argv[4])];

function program() {
  let bucket;
  for (let i = 0; i < resources; i++) {
    const labels = { app: `r${i}` };
    if (i % 2 === 0) bucket = new Bucket(`r${i}`, { forceDestroy: true, tags: labels });
    else {
      const containers = [{ name: "app", image: "app:1", env: [{ name: "BUCKET", value: bucket.id }] }];
      const template = { metadata: { labels }, spec: { containers } };
      new Deployment(`r${i}`, { spec: { selector: { matchLabels: labels }, template } });
    }
  }
}

let registered = 0;
const mocks = { newResource: ({ name, inputs }) => (registered++, { id: name, state: inputs }), call: () => ({}) };

const ways = {
  simulate: () => simulate(program, { mocks }),
  async setMocks() {
    await pulumi.runtime.setMocks(mocks);
    program();
    await pulumi.runtime.waitForRPCs();
  },
};

async function main() {
  const start = process.cpuUsage();
  for (let run = 0; run < runs; run++) await ways[way]();
  const { user, system } = process.cpuUsage(start);
  if (registered !== runs * resources) throw new Error(`${registered} resources were registered.`);
  console.log((user + system) / 1e6);
}

void main();
