// The API server reads the same CRDs as the generator, so it judges what builders take and what they refuse.
import { afterAll, beforeAll, expect, test } from "vitest";
import { runProgram } from "../../test/support/requests";
import { fixture, kubernetesProject } from "../../tools/schemas/test/support/project";
import { scratchFolder } from "../support/project";
import { startApiServer, type ApiServer } from "./api-server";

const folder = scratchFolder("crds");
const { load } = kubernetesProject().generate("crds", fixture("crds.yaml"));
const { dnsZone } = load("net.example.com/v1");
const { worker } = load("jobs.example.com/v1");

let server: ApiServer;

beforeAll(async () => {
  server = await startApiServer(folder);
  await server.define(fixture("crds.yaml"));
});

afterAll(() => server?.stop());

const metadata = { name: "a" };
const zone = { domain: "example.com", signing: { algorithm: "RSA" } };
const pod = { containers: [{ name: "app", image: "app:1" }] };

async function objectOf(program: () => unknown): Promise<any> {
  const { requests, errors } = await runProgram(program);
  expect(errors).toEqual([]);
  return requests.find(({ type }) => type.startsWith("kubernetes:"))!.inputs;
}

test.each(["v1", "v1beta1"])("it keeps every kind of field of %s, and fills in the defaults", async (version) => {
  const object = await objectOf(() =>
    load(`net.example.com/${version}`).dnsZone("a", [
      { metadata, spec: zone },
      (z: any) =>
        z.spec.$use((spec: any) => {
          spec.port("dns").owner(null).peers("a", null).weights({ a: 1 }).views({ a: null }).then_("t");
          spec.signing.selfSigned({});
          spec.plugin({ any: { thing: [1] } }).extras({ a: "known", b: "unknown" });
          spec["max-age"]["example.com/unit"]("s");
          spec.notice((n: any) => n.apiVersion("v1").kind("ConfigMap").metadata(metadata).data({ a: "b" }));
          // It refuses two items with one key.
          spec.records({ name: "www" }).servers("a");
          spec.$merge({ records: [{ name: "www", type: "A", value: "1" }], servers: ["a", "b"] });
        }),
    ]),
  );
  const { status, body } = await server.create(version, object);
  expect({ status, spec: body.spec ?? body.message }).toEqual({ status: 201, spec: { ...object.spec, ttl: 300 } });
  expect(body.spec).toMatchObject({ owner: null, peers: ["a", null], records: [{ name: "www", value: "1" }] });
});

test("it keeps what a block for the SDK's pod sets in an inlined one", async () => {
  const hardened = (p: any) => {
    p.securityContext.runAsNonRoot(true);
    p.volumes.add((v: any) => v.name("tmp").emptyDir({}));
    for (const list of [p.initContainers, p.containers]) list.each((c: any) => c.securityContext.privileged(false));
  };
  const object = await objectOf(() =>
    worker("a", [{ metadata }, (w: any) => w.spec.template.spec.$use(pod, hardened)]),
  );
  expect(await server.create("hardened", object)).toMatchObject({ status: 201, body: object });
});

const zoneType = { apiVersion: "net.example.com/v1", kind: "DNSZone" };
const workerType = { apiVersion: "jobs.example.com/v1", kind: "Worker" };

test.each([
  { field: "spec.domain", build: dnsZone, type: zoneType, spec: { signing: zone.signing }, status: 422 },
  {
    field: "spec.template.spec.hostUsers",
    build: worker,
    type: workerType,
    spec: { template: { spec: { ...pod, hostUsers: false } } },
    status: 400,
  },
])("control: where builders refuse $field, so does it", async ({ field, build, type, spec, status }) => {
  const { errors } = await runProgram(() => build("a", (b: any) => b.$merge({ metadata, spec })));
  expect(String(errors[0])).toContain(field);
  expect(await server.create("refused", { ...type, metadata, spec })).toMatchObject({
    status,
    body: { message: expect.stringContaining(field) },
  });
});
