import { JobQueue } from "@pulumi/aws/batch";
import { Pod } from "@pulumi/kubernetes/core/v1";
import * as batch from "@pulumi-builders/aws/batch";
import * as s3 from "@pulumi-builders/aws/s3";
import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import * as core from "@pulumi-builders/kubernetes/core/v1";
import { containerArgs } from "@pulumi-builders/kubernetes/core/v1/inputs";
import { expect, test } from "vitest";
import { app, expectSpec, expectSpecError } from "../support/pods";
import { computed, expectError, expectSame, known, runProgram } from "../support/programs";

test("one error names the resource and every missing path", () =>
  expectError(
    () =>
      apps.deployment("web", (d) => {
        d.spec.template.spec.containers(app, (c) => void c.ports((p) => void p.name("http")));
      }),
    'kubernetes:apps/v1:Deployment "web": missing required fields spec.selector, spec.template.spec.containers[1].name, spec.template.spec.containers[1].ports[0].containerPort',
  ));

test("objects that partial args, a path or upsert create are checked", async () => {
  await expectSpecError((s) => s.$use({ os: {} }), "missing required field spec.os.name");
  await expectSpecError((s) => s.securityContext.seccompProfile.localhostProfile("p"), "seccompProfile.type");
  await expectSpecError((s) => s.volumes.upsert({ emptyDir: { medium: "Memory" } }, () => {}), "spec.volumes[0].name");
});

test("a later part may supply the field", () =>
  expectSpec(
    (s) => s.os(() => {}).$use({ os: { name: "linux" } }),
    () => ({ os: { name: "linux" } }),
  ));

test("a whole value passes through, edited or not", () =>
  expectSpec(
    (s) => s.containers({ image: "i" } as never).containers.each((c) => c.tty(true)),
    () => ({ containers: [{ image: "i", tty: true } as never] }),
  ));

test("unsetting a required field is an error", () =>
  expectSpecError(
    // @ts-expect-error
    (s) => s.containers.each((c) => c.name(undefined)),
    "missing required field spec.containers[0].name",
  ));

test("an async block is checked when it ends", () =>
  expectSpecError(
    (s) => s.containers.add(async (c) => void c.image(await Promise.resolve("i"))),
    "spec.containers[1].name",
  ));

test("under an Output the error comes when it resolves, with the user's call site", async () => {
  const program = (source: typeof known) => () =>
    core.pod("p", (p) => p.spec(source("spec", { containers: [app] })).spec.containers.add((c) => void c.image("i")));
  await expectError(
    program(known),
    /missing required field spec.containers\[1\].name\nCalled at .*required.test.ts:\d+/,
  );

  const { errors } = await runProgram(program(computed));
  expect((errors[0] as Error).stack!.split("\n")[1]).toContain("required.test.ts");
  expect((await runProgram(program(computed), { preview: true })).errors).toEqual([]);
});

test("invokes and args functions are checked", async () => {
  await expectError(() => s3.getBucket(() => {}), "getBucket: missing required field bucket");
  expect(() => containerArgs({ image: "i" })).toThrow("containerArgs: missing required field name");
});

test("args can be left out only where nothing is required", async () => {
  await expectSame(
    () => core.pod("p"),
    () => new Pod("p"),
  );
  // @ts-expect-error
  await expectError(() => batch.jobQueue("q"), "missing required fields priority, state");
});

test("options.id and options.urn skip the check", async () => {
  await expectSame(
    () => batch.jobQueue("q", () => {}, { id: "queue" }),
    () => new JobQueue("q", {} as never, { id: "queue" }),
  );
  const urn = () => new JobQueue("first", { priority: 1, state: "ENABLED" }).urn;
  const again = (make: (urn: string) => unknown) => () =>
    new Promise((done) => urn().apply((it) => void done(make(it))));
  await expectSame(
    again((urn) => batch.jobQueue("q", () => {}, { urn })),
    again((urn) => new JobQueue("q", {} as never, { urn })),
  );
});
