import { execFileSync } from "node:child_process";
import { readSdk } from "@pulumi-builders/generator";
import { listProviders } from "@pulumi-builders/workspace";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { checkPrograms, findLostChecks } from "../src/check";
import { addedError, createBatchCompiler, firstError } from "../src/compile";
import { fillResource } from "../src/programs/fill";
import { omitRequiredField } from "../src/programs/omit";
import { createRandom, sample } from "../src/programs/random";
import { compareRuns } from "../src/run/compare";
import { findProblems } from "../src/verdict";
import type { Outcome } from "../src/worker";

const sdk = readSdk(listProviders().find(({ name }) => name === "kubernetes")!.sdkFolder, { modules: ["core/v1"] });
const compile = createBatchCompiler();
const plain = (body: string) =>
  `import * as pulumi from "@pulumi/pulumi";\nimport * as k8s from "@pulumi/kubernetes";\n${body}`;
const built = (body: string) =>
  `import * as pulumi from "@pulumi/pulumi";\nimport * as core from "@pulumi-builders/kubernetes/core/v1";\n${body}`;

describe("a wrong conversion is found", () => {
  const original = plain(`const other = new k8s.core.v1.Pod("other");
    new k8s.core.v1.Pod("a", { metadata: { name: pulumi.secret("x"), finalizers: [other.id], labels: elsewhere.labels } }, { protect: true });`);
  const right = built(`const other = core.pod("other");
    core.pod("a", p => p.metadata(m => m.name(pulumi.secret("x")).finalizers([other.id]).labels(elsewhere.labels)), { protect: true });`);

  test("but not a right one", async () => {
    expect(await compareRuns(original, right, sdk)).toEqual({ requests: 2 });
  });

  test.each([
    ["a lost secret", 'pulumi.secret("x")', '"x"', "inputs.metadata"],
    ["a lost option", "protect: true", "", "options.protect"],
    ["a lost dependency", "other.id", '"other-id"', "dependencies.metadata"],
    ["a list that is unknown as a whole in a preview", "[other.id]", "other.id", "finalizers"],
    ["another stand-in", "elsewhere.labels", "elsewhere.annotations", "throws"],
    ["a missing resource", 'core.pod("a",', "void (", "Pod a"],
  ])("%s", async (_, from, to, where) => {
    expect((await compareRuns(original, right.replace(from, to), sdk)).difference).toContain(where);
  });

  test("a type error, or a parameter that lost its type", () => {
    const broken = [right.replace('pulumi.secret("x")', "1"), `${right} const f = (x) => x;`];
    const [before, ...after] = compile([original, right, ...broken]);
    expect(after.map((compiled) => addedError(before!, compiled))).toEqual([
      undefined,
      expect.stringContaining("'1' is not assignable"),
      expect.stringContaining("implicitly has an 'any' type"),
    ]);
    expect([before!, after[1]!].map(firstError)).toEqual([undefined, expect.any(String)]);
  });

  test("a required field that the compiler no longer asks for", () => {
    const code = plain('new k8s.core.v1.Service("a", { spec: { ports: [{ name: "b", port: 1 }] } });');
    const source = ts.createSourceFile("a.ts", code, ts.ScriptTarget.Latest, true);
    const { args } = sdk.modules
      .flatMap(({ resources }) => resources)
      .find(({ className }) => className === "Service")!;
    const forms = [
      's => s.spec.ports(p => p.name("b").port(1))',
      's => s.spec(t => { t.ports([{ name: "b", port: 1 }]); })',
      's => s.spec.ports(p => { p.name("b"); p.port(1); })',
      's => s.spec.ports(p => p.$use({}).name("b").port(1))',
    ];
    const omissions = forms.map((form) => {
      const offset = code.indexOf("new ");
      const result = built(`core.service("a", ${form});`);
      const offsets = new Map([[offset, result.indexOf("core.service")]]);
      return omitRequiredField(source, { code: result, calls: [{ offset, args }], offsets }, sdk, createRandom(1, ""))!;
    });
    expect(omissions[0]).toMatchObject({
      field: "spec.ports.0.port",
      original: expect.stringContaining('[{ name: "b", }]'),
      converted: expect.stringContaining('p => p.name("b")))'),
    });
    expect([...findLostChecks(omissions, compile)]).toEqual(omissions.slice(2));
  });
});

test("programs that a block would break still run and compile alike", async () => {
  const port = (value: string) => `new k8s.core.v1.Service("a", { spec: { ports: [{ port: ${value} }] } })`;
  const withArgs = (body: string) => `function f(args: { port?: number }) { ${body} }\nf({ port: 1 });`;
  const bodies = [
    withArgs(`if (args.port) ${port("args.port")};`),
    withArgs(`if (args.port === undefined) throw new Error(); ${port("args.port")};`),
    withArgs(`args.port && ${port("args.port")};`),
    withArgs(`args.port ??= 2; ${port("args.port")};`),
    withArgs(`const { port } = args; if (port) ${port("port")};`),
    withArgs(`let { port } = args; if (port) ${port("port")}; port = undefined;`),
    withArgs(`switch (typeof args.port) { case "number": ${port("args.port")}; }`),
    withArgs(port("arguments.length")),
    `class A { port?: number; constructor() { this.port = 1; ${port("this.port")}; } }\nnew A();`,
    `class A { constructor(readonly port?: number) { const set = this.port !== undefined; if (set) ${port("this.port")}; } }\nnew A(1);`,
    `let port: number | undefined = 1; ${port("port")}; port = undefined;`,
    `let port: number; ${port("(port = 1)")}; port.toFixed();`,
    `export = async () => { ${port("await 1")}; };`,
    `const ports = []; ports.push({ port: 1 }); new k8s.core.v1.Service("a", { spec: { ports } });`,
    `const ports = [{ port: 1 }]; new k8s.core.v1.Service("a", { spec: { ports } }); ports.push({ port: 2 });`,
    `let protect = false; const name = () => ((protect = true), "x"); new k8s.core.v1.Pod("a", { metadata: { name: name() } }, { protect });`,
    `const user = ([] as string[]).at(0); new k8s.core.v1.Pod("a", { spec: { containers: [], securityContext: { seLinuxOptions: { user } } } });`,
    `new k8s.core.v1.Pod("a", { metadata: { finalizers: [pulumi.secret("x")], labels: { ["__proto__"]: "y" } } });`,
    `new k8s.core.v1.Pod("a", { metadata: { name: null!, finalizers: ["a", undefined!] } });`,
  ];
  const results = await checkPrograms(
    bodies.map((body) => ({ id: body, code: plain(body) })),
    sdk,
    compile,
    1,
  );
  for (const result of results) {
    expect(result, result.id).toMatchObject({
      failures: { run: undefined, compile: undefined },
      requests: 1,
      differences: [],
    });
  }
});

test("a filled resource sets every field, and its seed decides the values", () => {
  const resource = sdk.modules.flatMap(({ resources }) => resources).find(({ className }) => className === "Pod")!;
  const fill = (seed: number) => fillResource(resource, "core/v1", sdk, "Pod", seed).code;
  const container = [...sdk.shapes.values()].find(({ builderName }) => builderName === "ContainerArgsBuilder")!;
  for (const { name } of container.fields) expect(fill(1)).toContain(`"${name}": `);
  expect(fill(1)).toBe(fill(1));
  expect(fill(1)).not.toBe(fill(2));
});

test("a sample depends on its seed, and not on the order of the programs", () => {
  const all = [..."abcdefghijklmnop"];
  expect(sample(all, 4, 1, String)).toEqual(sample(all.toReversed(), 4, 1, String));
  expect(sample(all, 4, 1, String)).not.toEqual(sample(all, 4, 2, String));
});

test("a program reaches no global and no module of Node's", async () => {
  const code = plain(`import * as fs from "fs";
    if (typeof process.pid === "number" || typeof fs.existsSync(".") === "boolean") throw new Error("real");`);
  expect(await compareRuns(code, code, sdk)).toEqual({ requests: 0 });
});

test("a confined process reaches no server, not even its own, and starts no process", () => {
  const script = `
    const server = require("node:net").createServer().listen(0, "127.0.0.1", async () => {
      const { port } = server.address();
      require("./src/run/confine.ts").confine();
      const attempts = [
        () => fetch("http://127.0.0.1:" + port),
        () => require("node:net").connect(port, "127.0.0.1"),
        () => require("node:child_process").execFileSync(process.execPath, ["--version"]),
      ];
      for (const attempt of attempts) await Promise.resolve().then(attempt).catch((error) => console.log(error.message));
      process.exit();
    });`;
  const output = execFileSync(process.execPath, ["--require", "tsx/cjs", "-e", script], {
    cwd: `${__dirname}/..`,
    timeout: 60_000,
  });
  expect(String(output).match(/may not .*/g)).toEqual([
    "may not use the network.",
    "may not use the network.",
    "may not start a process.",
  ]);
});

describe("the verdict", () => {
  const fine: Outcome = {
    id: "a",
    failures: {},
    calls: 1,
    notes: [],
    requests: 1,
    differences: [],
    isWrong: false,
    fill: undefined,
  };
  const fill = { fields: 1, skipped: [] };
  const listed = [{ reason: "why", examples: ["a"] }];
  test.each<[string, Partial<Outcome>, typeof listed, number]>([
    ["the same", {}, [], 0],
    ["a difference", { differences: ["x"], isWrong: true }, [], 1],
    ["a known difference of a wrong example", { differences: ["x"], isWrong: true }, listed, 0],
    ["a known difference of a right example", { differences: ["x"] }, listed, 1],
    ["a known difference that is gone", { isWrong: true }, listed, 1],
    ["a known difference of no example", { id: "b" }, listed, 1],
    ["a filled resource that doesn't run", { fill, failures: { run: "x" } }, [], 1],
    ["a filled resource that stays a literal", { fill, notes: ["x"] }, [], 1],
    ["a filled resource that is listed", { fill, differences: ["x"], isWrong: true }, listed, 1],
  ])("%s", (_, outcome, known, problems) => {
    expect(findProblems([{ ...fine, ...outcome }], known, true)).toHaveLength(problems);
  });

  test("checking nothing fails", () => {
    expect(findProblems([], [], false)).toEqual(["No program was checked."]);
  });
});
