// A Kubernetes resource's inputs are the object that its provider sends to the API server.
import path from "node:path";
import { runProgram } from "../../test/support/requests";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratchFolder, workspaceRoot } from "../support/project";
import { startApiServer, type ApiServer } from "./api-server";

const folder = scratchFolder("kubernetes");

const examples = {
  "kubernetes-crd": ["Backup ledger", "Backup orders"],
  "kubernetes-web": ["Deployment web", "Pod report", "Service web"],
  "web-service": ["Deployment shop", "StatefulSet cache", "Job smoke-test", "Service cache", "Service shop"],
};

let server: ApiServer | undefined;
const objects: Record<string, Record<string, any>> = {};

beforeAll(async () => {
  server = await startApiServer(folder);
  await server.define(path.join(workspaceRoot, "examples/kubernetes-crd/crds"));
  for (const example of Object.keys(examples)) {
    const { requests, errors } = await runProgram(
      () => import(path.join(workspaceRoot, "examples", example, "index.ts")),
    );
    expect(errors).toEqual([]);
    const own = requests.filter(({ type }) => type.startsWith("kubernetes:"));
    objects[example] = Object.fromEntries(own.map(({ name, inputs }) => [`${inputs["kind"]} ${name}`, inputs]));
  }
});

afterAll(() => server?.stop());

/** The STATUS column of `kubectl get pods`, which the API server computes. */
async function shownStatus(namespace: string): Promise<string> {
  const accept = "application/json;as=Table;v=v1;g=meta.k8s.io";
  const { body } = await server!.call(`/api/v1/namespaces/${namespace}/pods/report`, { accept });
  return body.rows[0].cells[body.columnDefinitions.findIndex(({ name }: any) => name === "Status")];
}

describe.each(Object.entries(examples))("examples/%s", (example, names) => {
  test("has these objects and no others", () => {
    expect(Object.keys(objects[example]!)).toEqual(names);
  });

  test.each(names)("the API server accepts %s and keeps every value", async (name) => {
    const object = objects[example]![name];
    expect(await server!.create(example, object)).toMatchObject({ status: 201, body: object });
  });
});

const gatedPod = () => structuredClone(objects["kubernetes-web"]!["Pod report"]);

test("the gated Pod shows as SchedulingGated", async () => {
  const { body } = await server!.create("gated", gatedPod());
  expect(body.status.conditions).toMatchObject([{ type: "PodScheduled", status: "False", reason: "SchedulingGated" }]);
  expect(await shownStatus("gated")).toBe("SchedulingGated");
});

test("control: without its gates it shows as Pending", async () => {
  const pod = gatedPod();
  delete pod.spec.schedulingGates;
  await server!.create("ungated", pod);
  expect(await shownStatus("ungated")).toBe("Pending");
});

test("control: a field at the wrong level is refused", async () => {
  const pod = gatedPod();
  pod.spec.containers[0].runAsNonRoot = true;
  expect(await server!.create("misplaced", pod)).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('unknown field "spec.containers[0].runAsNonRoot"') },
  });
});
