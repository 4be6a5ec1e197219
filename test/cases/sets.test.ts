import { Group } from "@pulumi/aws/autoscaling";
import { SecurityGroup } from "@pulumi/aws/ec2";
import { Policy } from "@pulumi/aws/iam";
import { Function as Lambda } from "@pulumi/aws/lambda";
import { Provider } from "@pulumi/aws/provider";
import { Instance } from "@pulumi/aws/rds";
import { Bucket, BucketPublicAccessBlock } from "@pulumi/aws/s3";
import { Queue } from "@pulumi/aws/sqs";
import { CustomResource } from "@pulumi/kubernetes/apiextensions";
import { Pod } from "@pulumi/kubernetes/core/v1";
import { ConfigGroup } from "@pulumi/kubernetes/yaml/v2";
import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi-builders/aws";
import * as autoscaling from "@pulumi-builders/aws/autoscaling";
import * as ec2 from "@pulumi-builders/aws/ec2";
import { policyStatementArgs } from "@pulumi-builders/aws/iam/inputs";
import * as rds from "@pulumi-builders/aws/rds";
import * as s3 from "@pulumi-builders/aws/s3";
import * as sqs from "@pulumi-builders/aws/sqs";
import { enforce, type Rules } from "@pulumi-builders/core";
import { configMap } from "@pulumi-builders/kubernetes/core/v1";
import { containerArgs } from "@pulumi-builders/kubernetes/core/v1/inputs";
import { configGroup } from "@pulumi-builders/kubernetes/yaml/v2";
import { simulate } from "@pulumi-builders/testing";
import { describe, expect, test } from "vitest";
import { app } from "../support/pods";
import { computed, expectSame, known, runProgram } from "../support/programs";
import { findingsOf, linesOf, under, type Options } from "../support/sets";

const teamTag = aws.resourcesWith("tags").transform((r) => r.tags.$defaults({ team: "data" }));
const tagged = sqs.queue.transform((q) => q.tags.$check((tags) => tags?.["team"] !== undefined, "needs a team"));
const appending = (text: string) => sqs.queue.transform((q) => q.name.$update((name) => (name ?? "") + text));
const component = (name: string, options?: pulumi.ComponentResourceOptions) =>
  new pulumi.ComponentResource("test:index:Component", name, {}, options);
const passing: pulumi.ResourceTransform = () => undefined;
const pluginsConfigMap = (options?: pulumi.ComponentResourceOptions) =>
  new ConfigGroup("g", { yaml: "{ apiVersion: v1, kind: ConfigMap, metadata: { name: c } }" }, options);

/** A resource is edited in its constructor, unless it or a parent has transforms. */
const ways = { "in the process": () => ({}), "through the engine": () => ({ transforms: [passing] }) };

test("a platform team's set edits, checks, warns, exempts and adds companions", async () => {
  const rules = {
    "team-tag": [
      aws.resourcesWith("tags").transform((r) => r.tags.$defaults({ team: "data" })),
      autoscaling.group.transform((g) =>
        g.tags.upsert({ key: "team" }, (t) => t.$defaults({ value: "data", propagateAtLaunch: true })),
      ),
    ],
    "protect-databases": rds.instance.transform((db) => db.$options({ protect: true })),
    "no-wildcard-actions": policyStatementArgs.transform((s) =>
      s.$check((x) => x.Effect === "Deny" || ![x.Action].flat().includes("*"), "allows every action"),
    ),
    "private-buckets": s3.bucket.after((bucket, { name }) => {
      s3.bucketPublicAccessBlock(name, { bucket: bucket.id, blockPublicPolicy: true }, { parent: bucket });
    }),
  } satisfies Rules;
  const options: Options = {
    levels: { "protect-databases": "warn" },
    exempt: [{ rule: "private-buckets", name: "site", reason: "It serves the public site" }],
  };
  const run = under(
    rules,
    () => [
      ["data", "site"].map((name) => new Bucket(name)),
      new Group("group", { minSize: 1, maxSize: 1 }),
      new Instance("db", { instanceClass: "small" }),
    ],
    options,
  );
  expect(await linesOf(run)).toEqual([
    "private-buckets changed data",
    "private-buckets exempt site",
    "protect-databases warned db protect",
    "team-tag changed data tags.team",
    "team-tag changed db tags.team",
    "team-tag changed group tags",
    "team-tag changed site tags.team",
  ]);
  const stack = await run;
  expect(stack.one(BucketPublicAccessBlock).name).toBe("data");
  expect(stack.one(Group).inputs.tags).toEqual([{ key: "team", value: "data", propagateAtLaunch: true }]);
  expect(stack.one(Instance).options.protect).toBeFalsy();
  expect(stack.findings.find(({ status }) => status === "exempt")).toEqual({
    rule: "private-buckets",
    status: "exempt",
    urn: stack.one(Bucket, "site").urn,
    type: "aws:s3/bucket:Bucket",
    name: "site",
    reason: "It serves the public site",
  });

  const policy = JSON.stringify({ Statement: [{ Effect: "Allow", Action: "*" }] });
  await expect(under(rules, () => new Policy("admin", { policy }), options)).rejects.toThrow("allows every action");
});

describe.each(Object.entries(ways))("%s", (_, way) => {
  test("edits run in the order written, across calls", async () => {
    const stack = await under({ b: [appending("1"), appending("2")], a: appending("3") }, () => {
      enforce({ c: appending("4") });
      new Queue("q", { name: known("name", "q") }, way());
    });
    expect(stack.one(Queue).inputs.name).toBe("q1234");
  });

  test("checks and their conditions judge the result of all edits", async () => {
    const fill = containerArgs.transform((c) => c.securityContext.$defaults({ runAsNonRoot: true }));
    const check = containerArgs.transform((c) => c.securityContext.runAsNonRoot.$check(Boolean, "must be set"));
    const pod = () => new Pod("p", { spec: { containers: [app] } }, way());
    expect(await linesOf(under({ check, fill }, pod))).toEqual([
      "fill changed p spec.containers[0].securityContext.runAsNonRoot",
    ]);

    const ifFifo = sqs.queue.transform((q) =>
      q.$when(
        (it) => it.fifoQueue,
        (fifo) => fifo.name.$check((name) => name?.endsWith(".fifo"), "must end in .fifo"),
      ),
    );
    const fifo = sqs.queue.transform((q) => q.fifoQueue(true));
    expect(await linesOf(under({ ifFifo, fifo }, () => new Queue("q", { name: "q" }, way())))).toContain(
      "ifFifo failed q name",
    );
  });

  test("one run reports every failure, and stops each resource, also where the program catches errors", async () => {
    const refusing = (field: "name" | "policy" | "region") =>
      sqs.queue.transform((q) => q[field].$check(() => false, "is refused"));
    const made: string[] = [];
    const program = () => {
      for (let i = 0; i < 10; i++) {
        try {
          new Queue(`q${i}`, { name: i % 2 ? known(`name${i}`, "q") : "q" }, way());
        } catch {}
      }
      new Bucket("innocent");
    };
    const mocks = { newResource: ({ name, inputs }: any) => (made.push(name), { id: name, state: inputs }) };
    const rules = { a: refusing("name"), b: refusing("policy"), c: refusing("region") };
    const error = await under(rules, program, {}, { mocks }).catch((thrown) => thrown);
    expect(error.findings).toHaveLength(30);
    expect(error.message).toMatch(/b.*q7.*policy.*is refused/);
    expect(made.filter((name) => !name.startsWith("name"))).toEqual(["innocent"]);
  });

  test("a check that reads an unknown is deferred, and one that doesn't is decided", async () => {
    const rules = { tagged, named: sqs.queue.transform((q) => q.name.$check((name) => name === "q", "is not q")) };
    const program = () => new Queue("q", { name: computed("name", "other") }, way());
    expect(await linesOf(under(rules, program, {}, { preview: true }))).toEqual([
      "named deferred q name",
      "tagged failed q tags",
    ]);
    expect(await linesOf(under(rules, program))).toContain("named failed q name");
  });

  test.each<[string, (q: sqs.QueueArgsBuilder) => unknown, RegExp]>([
    ["its block throws", () => JSON.parse("{"), /threw SyntaxError at .*sets\.test\.ts/],
    ["a test throws", (q) => q.name.$check((name) => JSON.parse(name!), "no"), /SyntaxError/],
    ["a change throws", (q) => q.name.$update((name) => JSON.parse(name!)), /SyntaxError/],
    ["it misuses a builder", (q) => (q as any).nmae("x"), /Did you mean "name"/],
    ["it sets the parent", (q) => q.$options({ parent: component("other") }), /can't set the option "parent"/],
  ])("a rule fails with no value in its finding if %s", async (_case, block, message) => {
    for (const name of [() => "value-of-name", () => known("name", "value-of-name")]) {
      const rules = { broken: sqs.queue.transform((q) => void block(q)) };
      const program = () => new Queue("q", { name: name() }, way());
      const findings = await findingsOf(under(rules, program));
      expect(findings).toMatchObject([{ rule: "broken", status: "failed", message: expect.stringMatching(message) }]);
      expect(JSON.stringify(findings)).not.toContain("value-of");
      expect((await under(rules, program, { levels: { broken: "warn" } })).findings).toMatchObject([
        { status: "warned" },
      ]);
    }
  });

  test("a check on an item that the rule adds is deferred too", async () => {
    const rule = ec2.securityGroup.transform((g) =>
      g.ingress.add((i) =>
        i.fromPort(1).toPort(1).protocol(computed("protocol", "tcp")).protocol.$check(Boolean, "no"),
      ),
    );
    const run = under({ rule }, () => new SecurityGroup("g", {}, way()), {}, { preview: true });
    expect(await linesOf(run)).toContain("rule deferred g ingress[0].protocol");
  });

  test("an async block that only checks changes nothing, and one that edits creates its parents", async () => {
    const pod = () => new Pod("p", { spec: { containers: [app] } }, way());
    const check = containerArgs.transform((c) =>
      c.securityContext.capabilities(async (it) => void (await it).drop.$check((drop) => !drop, "no")),
    );
    const edit = containerArgs.transform((c) => c.securityContext.capabilities(async (it) => (await it).drop("ALL")));
    const containersUnder = async (rules: Rules) => (await under(rules, pod)).one(Pod).inputs.spec?.containers;
    expect(await containersUnder({ check })).toEqual([app]);
    expect(await containersUnder({ edit })).toEqual([{ ...app, securityContext: { capabilities: { drop: ["ALL"] } } }]);
    expect(await linesOf(under({ check, edit }, pod))).toContainEqual(expect.stringMatching(/^check failed/));
  });

  test("a plugin's component that has no args is checked", async () => {
    const refuse = configGroup.transform((g) => g.$check(() => false, "is refused"));
    expect(await linesOf(under({ refuse }, () => new ConfigGroup("g", {}, way())))).toEqual(["refuse failed g"]);
  });

  test("an edit that changes nothing gives no finding", async () => {
    const program = () => new Queue("q", { tags: known("tags", { team: "web" }) }, { ...way(), protect: true });
    const protect = sqs.queue.transform((q) => q.$options({ protect: true }));
    expect(await linesOf(under({ teamTag, tagged, protect }, program))).toEqual([]);
  });

  test("an edit that only makes a value secret is a change", async () => {
    const hide = sqs.queue.transform((q) => q.name.$update((name) => pulumi.secret(name)));
    expect(await linesOf(under({ hide }, () => new Queue("q", { name: "q" }, way())))).toEqual(["hide changed q name"]);
  });

  describe("levels", () => {
    const rules = {
      "q/tag": teamTag,
      "q/tagged": tagged,
      "q/options": sqs.queue.transform((q) => q.$options({ protect: true, ignoreChanges: ["name"] })),
      "q/refuse": sqs.queue.transform((q) => q.name.$check(() => false, "is refused")),
      "q/after": sqs.queue.after(() => new Bucket("companion")),
    };
    const program = () => new Queue("q", { name: pulumi.secret(known("name", "q")) }, way());

    test.each(["warn", "off"] as const)('"%s" changes no request', (level) =>
      expectSame(() => (enforce(rules, { levels: { "q/*": level } }), program()), program),
    );

    test('"warn" says what "error" would do, and the longest match wins', async () => {
      const levels = { "*": "error", "q/*": "warn", "q/r*": "off" } as const;
      expect(await linesOf(under(rules, program, { levels }))).toEqual([
        "q/after warned q",
        "q/options warned q ignoreChanges",
        "q/options warned q protect",
        "q/tag warned q tags.team",
      ]);
    });

    test('a check at "error" doesn\'t see an edit at "warn"', async () => {
      const levels = { "q/*": "off", "q/tag": "warn", "q/tagged": "error" } as const;
      expect(await linesOf(under(rules, program, { levels }))).toEqual([
        "q/tag warned q tags.team",
        "q/tagged failed q tags",
      ]);
    });
  });

  describe("an exemption", () => {
    const rules = { "team/tag": teamTag, "team/tagged": tagged };
    const exempting = (what: object): Options => ({ exempt: [{ rule: "team/*", reason: "It is old", ...what }] });
    const program = () => {
      const legacy = component("legacy", way());
      new Queue("child", { name: "child" }, { parent: component("inner", { parent: legacy }) });
      new Queue("q1", { name: known("name", "old") }, way());
      new Queue("q2", { name: "new" }, way());
    };

    test.each<[object, string[]]>([
      [{ name: "q1" }, ["q1"]],
      [{ name: /^q/g }, ["q1", "q2"]],
      [{ name: "legacy" }, ["child"]],
      [{ name: /project|stack|q1/ }, ["q1"]],
      [{ type: /pulumi/ }, []],
      [{ type: "test:index:Component" }, ["child"]],
      [{ type: sqs.queue, name: /1|legacy/ }, ["q1"]],
      [{ type: /^aws:sqs/ }, ["child", "q1", "q2"]],
      [{ args: (a: any) => a.name === "old" }, ["q1"]],
      [{ args: (a: any) => a.name !== "child" }, ["q1", "q2"]],
      [{ args: (a: any) => a.tags !== undefined }, []],
    ])("%o holds for %o", async (what, names) => {
      const stack = await under(rules, program, exempting(what));
      const exempt = stack.findings.filter(({ status, rule }) => status === "exempt" && rule === "team/tagged");
      expect(exempt.map(({ name }) => name).toSorted()).toEqual(names);
      const untagged = stack.all(Queue).filter(({ inputs }) => inputs.tags === undefined);
      expect(untagged.map(({ name }) => name).toSorted()).toEqual(names);
    });

    test.each<[string, () => pulumi.Resource]>([
      ["read", () => Bucket.get("read", "id")],
      ["only a URN", () => new pulumi.DependencyResource("urn:pulumi:stack::project::test:index:Component::top")],
    ])("by args doesn't hold for a parent that is %s, and so shows none", async (_what, parent) => {
      const queue = () => new Queue("q", { name: "prod" }, { parent: parent(), ...way() });
      const top = () => component("top").urn.apply(queue);
      const run = under(rules, top, exempting({ args: (a: any) => a.name !== "prod" }));
      expect((await run).one(Queue).inputs.tags).toEqual({ team: "data" });
    });

    test("that reads an unknown makes the edits unknown, and defers the checks", async () => {
      const refuse = sqs.queue.transform((q) => q.$check(() => false, "is refused"));
      const queue = () => new Queue("q", { name: computed("name", "old"), tags: { own: "1" } }, way());
      const options = exempting({ args: (a: any) => a.name === "old" });
      const run = under({ "team/tag": teamTag, "team/refuse": refuse }, queue, options, { preview: true });
      expect(await linesOf(run)).toEqual(["team/refuse deferred q", "team/tag changed q tags.team"]);
      expect((await run).one(Queue).unknowns).toEqual(["name", "tags.team"]);
    });

    test("whose test throws fails the rule", async () => {
      const findings = await findingsOf(under(rules, program, exempting({ args: (a: any) => a.name.no.such })));
      expect(findings).toHaveLength(6);
      for (const finding of findings) {
        expect(finding).toMatchObject({ status: "failed", message: expect.stringMatching(/exemption.*TypeError/) });
      }
    });
  });

  test("a block sees the options that a parent and earlier rules gave", async () => {
    const rules = {
      retain: sqs.queue.transform((q) => q.$options({ retainOnDelete: true })),
      show: sqs.queue.transform((q, { opts }) => q.name(`${opts.protect} ${opts.retainOnDelete} ${!!opts.provider}`)),
    };
    const stack = await under(rules, () => {
      const parent = component("parent", { protect: true, providers: [new Provider("aws")] });
      new Queue("q", {}, { parent, ...way() });
    });
    expect(stack.one(Queue).inputs.name).toBe("true true true");
  });

  describe.each<[string, Parameters<typeof sqs.queue.transform>[0]]>([
    ["in its predicate", (q, { opts }) => q.$check(() => opts.protect, "must be protected")],
    ["in its block", (q, { opts: { protect } }) => q.$check(() => protect, "must be protected")],
    ["in a copy", (q, { opts: { ...copy } }) => q.$check(() => copy.protect, "must be protected")],
    ["in an if around it", (q, { opts }) => !opts.protect && q.$check(() => false, "must be protected")],
  ])("a check that reads an option %s", (_where, block) => {
    const check = sqs.queue.transform(block);
    const setting = (protect: boolean) => sqs.queue.transform((q) => q.$options({ protect }));
    const queue = (protect?: boolean) => () => new Queue("q", { name: known("source", "q") }, { protect, ...way() });

    test("fails if a later rule takes the option away", async () => {
      const lines = await linesOf(under({ check, later: setting(false) }, queue(true)));
      expect(lines).toEqual(["check failed q", "later changed q protect"]);
    });

    test("passes if a later rule sets it", async () => {
      expect(await linesOf(under({ check, later: setting(true) }, queue()))).toEqual(["later changed q protect"]);
    });

    test("sees an option that had to wait for an Output", async () => {
      const earlier = sqs.queue.transform((q) =>
        q.$when(
          (it) => it.name === "q",
          (it) => it.$options({ protect: false }),
        ),
      );
      expect(await linesOf(under({ earlier, check }, queue(true)))).toContain("check failed q");
    });

    test("counts a rule at warn only if it is at warn itself", async () => {
      const run = (options: Options) => linesOf(under({ check, later: setting(true) }, queue(), options));
      expect(await run({ levels: { later: "warn" } })).toEqual(["check failed q", "later warned q protect"]);
      expect(await run({ levels: { "*": "warn" } })).toEqual(["later warned q protect"]);
    });
  });

  test("a block that throws at an option fails the rule, whichever rule set it", async () => {
    const strict = sqs.queue.transform((_q, { opts }) => {
      if (opts.retainOnDelete) throw new Error("retained");
    });
    const later = sqs.queue.transform((q) => q.$options({ retainOnDelete: true }));
    expect(await linesOf(under({ strict, later }, () => new Queue("q", {}, way())))).toContain("strict failed q");
  });

  test("a block runs once unless an option that it read has changed, and its edits are made once", async () => {
    const runs = { provider: 0, protect: 0 };
    const reading = (option: keyof typeof runs) =>
      sqs.queue.transform((q, { opts }) => {
        runs[option]++;
        q.name.$update((name = "") => `${name}${!!opts[option]} `);
      });
    const later = sqs.queue.transform((q) => q.$options({ protect: true }));
    const stack = await under(
      { a: reading("provider"), b: reading("protect"), later },
      () => new Queue("q", {}, way()),
    );
    expect(stack.one(Queue).inputs.name).toBe("false false ");
    expect(runs).toEqual({ provider: 1, protect: 2 });
  });

  test("an explicit false stays when a rule sets another option", async () => {
    const ignoring = sqs.queue.transform((q) => q.$options({ ignoreChanges: ["name"] }));
    const stack = await under({ ignoring }, () => {
      const parent = component("parent", { protect: true, retainOnDelete: true });
      new Queue("q", {}, { parent, protect: false, retainOnDelete: false, ...way() });
    });
    const { options } = stack.one(Queue);
    expect([options.ignoreChanges, !!options.protect, !!options.retainOnDelete]).toEqual([["name"], false, false]);
  });

  test("an option may be under a test that reads an Output", async () => {
    const protect = sqs.queue.transform((q) =>
      q.$when(
        (it) => it.name === "prod",
        (prod) => prod.$options({ protect: true }),
      ),
    );
    const stack = await under({ protect, suffix: appending("!") }, () =>
      ["prod", "test"].map((name) => new Queue(name, { name: known(`${name} name`, name) }, way())),
    );
    expect(stack.all(Queue).map(({ inputs, options }) => [inputs.name, !!options.protect])).toEqual([
      ["prod!", true],
      ["test!", false],
    ]);
  });
});

// Through the engine, Pulumi gives every option a key.
test("a check that an option is absent fails if a later rule gives it", async () => {
  const later = sqs.queue.transform((q) => q.$options({ ignoreChanges: ["name"] }));
  for (const has of [Object.hasOwn, Reflect.has]) {
    const check = sqs.queue.transform((q, { opts }) => q.$check(() => !has(opts, "ignoreChanges"), "no"));
    const program = () => new Queue("q", {});
    expect(await linesOf(under({ check }, program))).toEqual([]);
    expect(await linesOf(under({ check, later }, program))).toContain("check failed q");
  }
});

describe("in the process, the engine gets what the plain SDK would send", () => {
  test("with secrets, dependencies, unknowns and assets", () => {
    const code = new pulumi.asset.FileArchive(".");
    const args = () => ({ role: computed("role", "r"), code, description: pulumi.secret("hush") });
    return expectSame(
      () => {
        const audit = computed("audit", "arn");
        enforce({ tag: aws.resourcesWith("tags").transform((r) => r.tags.add({ audit })) });
        new Lambda("f", { ...args(), tags: { own: pulumi.secret("hush") } });
      },
      () => new Lambda("f", { ...args(), tags: { own: pulumi.secret("hush"), audit: computed("audit", "arn") } }),
    );
  });

  test("with the options that the engine's way can't carry", () => {
    const options = () => ({ dependsOn: [new Bucket("first")], import: "existing", hideDiffs: ["name"] });
    const own = () => ({ deleteBeforeReplace: false, replacementTrigger: { a: pulumi.secret(1), b: 2 } });
    return expectSame(
      () => {
        const given = options();
        enforce({ options: sqs.queue.transform((q) => q.$options(given)) });
        new Queue("q", {}, own());
      },
      () => new Queue("q", {}, { ...own(), ...options() }),
    );
  });

  test("where the program adds to its args after the constructor, and that is checked too", async () => {
    const closed = ec2.securityGroup.transform((g) =>
      g.ingress.each((r) => r.fromPort.$check((p) => p !== 22, "is SSH")),
    );
    const program = (port: number) => () => {
      const args = { ingress: [] as any[], tags: {} as Record<string, string> };
      new SecurityGroup("g", args);
      args.ingress.push({ protocol: "tcp", fromPort: port, toPort: port });
      args.tags["late"] = "1";
    };
    expect((await under({ teamTag, closed }, program(443))).one(SecurityGroup).inputs).toMatchObject({
      ingress: [{ fromPort: 443 }],
      tags: { late: "1", team: "data" },
    });
    await expect(under({ teamTag, closed }, program(22))).rejects.toThrow("is SSH");
  });
});

describe("a set comes last, and edits once", () => {
  const suffix = (text: string) => (args: any) =>
    args.type.includes("Queue")
      ? { props: { ...args.props, name: args.props.name + text }, opts: args.opts }
      : undefined;
  const nameUnder = async (program: () => unknown) =>
    (await under({ set: appending("+set") }, program)).one(Queue).inputs.name;

  test("after own and parents' transforms", async () => {
    const name = await nameUnder(() => {
      const outer = component("outer", { transforms: [suffix("+outer")] });
      const inner = component("inner", { parent: outer, transforms: [appending("+inner")] });
      new Queue("q", { name: "q" }, { parent: inner, transforms: [suffix("+own")] });
    });
    expect(name).toBe("q+own+inner+outer+set");
  });

  test("after transformations, also the stack's that come later", async () => {
    const name = await nameUnder(() => {
      pulumi.runtime.registerStackTransformation(suffix("+stack"));
      new Queue("q", { name: "q" }, { transformations: [suffix("+own")] });
    });
    expect(name).toBe("q+own+stack+set");
  });

  test.each<[string, (top: pulumi.Resource) => pulumi.Resource]>([
    ["read", (parent) => Bucket.get("read", "id", undefined, { parent })],
    ["only a URN", () => new pulumi.DependencyResource("urn:pulumi:stack::project::test:index:Component::top")],
  ])("below a parent that is %s", async (_, parentUnder) => {
    const name = await nameUnder(() => {
      const top = component("top", { transforms: [passing] });
      top.urn.apply(() => new Queue("q", { name: "q" }, { parent: parentUnder(top) }));
    });
    expect(name).toBe("q+set");
  });

  test("below a component that is older than the set, whose transforms can't undo a check", async () => {
    const program = (transforms: pulumi.ResourceTransform[]) => () => {
      const parent = component("early", { transforms });
      enforce({ teamTag, tagged });
      new Queue("q", {}, { parent });
    };
    expect((await simulate(program([]))).one(Queue).inputs.tags).toEqual({ team: "data" });
    await expect(simulate(program([sqs.queue.transform((q) => q.tags(undefined))]))).rejects.toThrow("needs a team");
  });

  test("for a plugin's child below such a component too", async () => {
    const run = simulate(() => {
      const parent = component("early", { transforms: [configMap.transform((c) => c.immutable(false))] });
      enforce({ fixed: configMap.transform((c) => c.immutable.$check((it) => it !== false, "is false")) });
      pluginsConfigMap({ parent });
    });
    expect(await linesOf(run)).toEqual(["fixed failed g:default/c immutable"]);
  });
});

test("after a transform of the stack, a resource doesn't get the exemption of its namesake", async () => {
  const program = (names: string[]) => () => {
    pulumi.runtime.registerResourceTransform(
      sqs.queue.transform((q, { opts }) => q.tags(opts.protect ? { team: "own" } : undefined)),
    );
    for (const name of ["Old", "New"]) {
      new Queue(
        "q",
        {},
        { parent: new pulumi.ComponentResource(`test:index:${name}`, name), protect: names.includes(name) },
      );
    }
  };
  const options = { exempt: [{ rule: "*", name: "Old", reason: "It is old" }] };
  await under({ teamTag, tagged }, program(["New"]), options);
  const findings = await findingsOf(under({ teamTag, tagged }, program([]), options));
  expect(findings.filter(({ status }) => status === "failed")).toMatchObject([
    { urn: expect.stringContaining("New$") },
  ]);
});

test("a block may make a resource, but not without end", async () => {
  let logs: Bucket | undefined;
  const logging = (skipped?: string) =>
    s3.bucket.transform((b, { name }) => name !== skipped && b.tags.add({ logs: (logs ??= new Bucket("logs")).id }));
  await expect(under({ logging: logging() }, () => new Bucket("data"))).rejects.toThrow("keeps making resources");
  logs = undefined;
  const stack = await under({ logging: logging("logs") }, () => new Bucket("data"));
  expect(stack.one(Bucket, "data").inputs.tags).toEqual({ logs: "logs-id" });
});

test("what a transform of the stack adds out of a rule's sight is unchecked", async () => {
  const run = under({ any: containerArgs.transform((c) => c.$check(() => true, "no")) }, () => {
    pulumi.runtime.registerResourceTransform(({ props, opts }) => ({
      props: { ...props, spec: { image: "i" } },
      opts,
    }));
    new CustomResource("task", { apiVersion: "tekton.dev/v1", kind: "Task" });
  });
  expect(await linesOf(run)).toEqual(["any unchecked task spec.image"]);
});

describe.each(Object.entries(ways))("%s, a transform of the stack can't undo a check", (_, way) => {
  const untag = sqs.queue.transform((q, { name }) => name !== "kept" && q.tags(undefined));
  const register = () => [passing, untag, passing].forEach((it) => pulumi.runtime.registerResourceTransform(it));
  const exempt = [{ rule: "tagged", name: "exempt", reason: "It is old" }];

  test.each<[string, () => unknown, () => unknown]>([
    ["after enforce", () => {}, register],
    ["before enforce", register, () => {}],
    ["long before enforce", () => (register(), new Promise((resolve) => setTimeout(resolve, 20))), () => {}],
  ])("that is registered %s", async (_when, before, after) => {
    const run = simulate(async () => {
      await before();
      enforce({ teamTag, tagged }, { exempt });
      after();
      for (const name of ["kept", "undone", "exempt"]) new Queue(name, {}, way());
    });
    expect((await findingsOf(run)).filter(({ status }) => status === "failed")).toMatchObject([
      { rule: "tagged", name: "undone", message: "needs a team, after a transform that runs later than the set" },
    ]);
  });
});

test("a resource that is read is never edited or checked", async () => {
  const after = sqs.queue.after(() => new Bucket("companion"));
  expect(await linesOf(under({ teamTag, tagged, after }, () => Queue.get("q", "id")))).toEqual([]);
});

test("an error in the set itself fails the run, though the program catches it", async () => {
  const tags = {
    get team(): string {
      throw new Error("No team.");
    },
  };
  const program = () => {
    try {
      new Queue("q", { tags });
    } catch {}
  };
  expect(await linesOf(under({ teamTag }, program))).toEqual(["enforce failed q"]);
});

describe("after", () => {
  test("runs once, with the SDK's object, and what it makes is under the set but not under itself", async () => {
    const logs = s3.bucket.after(async (bucket, { name, type }) => {
      await new Promise((resolve) => setTimeout(resolve, 5));
      new Bucket(`${name}-logs`, { bucket: bucket.id.apply((id) => `${type} ${bucket instanceof Bucket} ${!!id}`) });
    });
    const stack = await under({ logs, teamTag }, () => new Bucket("b", {}, { transforms: [passing] }));
    expect(stack.all(Bucket).map(({ name }) => name)).toEqual(["b", "b-logs"]);
    expect(stack.one(Bucket, "b-logs").inputs).toEqual({
      bucket: "aws:s3/bucket:Bucket true true",
      tags: { team: "data" },
    });
  });

  test("of two types that make each other comes to an end", async () => {
    const rules = {
      queue: s3.bucket.after((_, { name }) => new Queue(`${name}q`)),
      bucket: sqs.queue.after((_, { name }) => new Bucket(`${name}b`)),
    };
    expect((await under(rules, () => new Bucket("b"))).resources.map(({ name }) => name).toSorted()).toEqual([
      "b",
      "bq",
      "bqb",
    ]);
  });

  test("waits for an exemption that reads an Output", async () => {
    const rules = { queue: s3.bucket.after((_, { name }) => new Queue(name)) };
    const exempt = [{ rule: "queue", reason: "It is public", args: (a: any) => a.bucket === "site" }];
    const program = () => ["site", "data"].map((name) => new Bucket(name, { bucket: computed(`${name} name`, name) }));
    expect((await under(rules, program, { exempt })).one(Queue).name).toBe("data");
    expect(await linesOf(under(rules, program, { exempt }, { preview: true }))).toEqual([
      "queue deferred data",
      "queue deferred site",
    ]);
  });

  test("fails the run if it throws", async () => {
    const broken = s3.bucket.after(() => sqs.queuePolicy("p", (p) => void p.queueUrl("q")));
    await expect(under({ broken }, () => new Bucket("b"))).rejects.toThrow("missing required field policy");
  });

  test("leaves a plugin's child unchecked, though its id also edits that", async () => {
    const both = [configMap.after(() => {}), configMap.transform((c) => c.immutable(true))];
    expect(await linesOf(under({ both }, () => pluginsConfigMap()))).toContain("both unchecked g:default/c");
  });

  test("is no transform", async () => {
    // @ts-expect-error
    const transforms: pulumi.ResourceTransform[] = [s3.bucket.after(() => {})];
    await expect(simulate(() => new Bucket("b", {}, { transforms }))).rejects.toThrow("Give it to enforce");
  });
});

describe("enforce refuses", () => {
  const exempt = (what: object) => ({ exempt: [{ rule: "tag", reason: "Why", name: "q", ...what }] });

  test.each<[unknown, unknown, string]>([
    [[teamTag], {}, "the rules are an object"],
    [{ tag: passing }, {}, '"tag" has a function that is not a rule'],
    [{ tag: [teamTag, undefined] }, {}, '"tag" has undefined that is not a rule'],
    [{ tag: [] }, {}, "is an empty list"],
    [{ 1: teamTag }, {}, "is an integer"],
    [{ tag: teamTag }, { level: {} }, 'Did you mean "levels"?'],
    [{ tag: teamTag }, { levels: { tga: "warn" } }, 'Did you mean "tag"?'],
    [{ tag: teamTag }, { levels: { "x/*": "warn" } }, "names no rule of this call"],
    [{ tag: teamTag }, { levels: { tag: "warning" } }, 'must be "error", "warn" or "off"'],
    [{ tag: teamTag }, exempt({ rule: "tga" }), 'Did you mean "tag"?'],
    [{ tag: teamTag }, exempt({ reason: " " }), "needs a reason"],
    [{ tag: teamTag }, exempt({ name: undefined }), "needs a name, a type or args"],
    [{ tag: teamTag }, exempt({ nmae: "q" }), 'Did you mean "name"?'],
    [{ tag: teamTag }, exempt({ name: null, type: "t" }), "a string or a RegExp as its name"],
    [{ tag: teamTag }, exempt({ type: () => {} }), "a resource's function as its type"],
    [{ tag: teamTag }, { builders: [sqs] }, "is not the root of generated builders"],
  ])("%o with %o", (rules, options, message) =>
    expect(simulate(() => enforce(rules as Rules, options as Options))).rejects.toThrow(message),
  );

  test("an id twice", () =>
    expect(under({ teamTag }, () => enforce({ teamTag }))).rejects.toThrow('the id "teamTag" is already'));

  test("to come after a resource that it covers, unless that is exempt", async () => {
    const late = (options?: Options) => () => {
      new Queue("early", {}, { parent: component("parent") });
      enforce({ buckets: s3.bucket.transform((b) => b.forceDestroy(true)) });
      enforce({ teamTag }, options);
    };
    await expect(simulate(late())).rejects.toThrow('"teamTag" can\'t hold for aws:sqs/queue:Queue "early"');
    const exempting = (what: object) => late({ exempt: [{ rule: "teamTag", reason: "The rule needs it", ...what }] });
    const stack = await simulate(exempting({ name: "parent" }));
    expect(stack.findings).toMatchObject([
      { status: "exempt", urn: stack.one(Queue).urn, reason: "The rule needs it" },
    ]);
  });

  test("to take an exemption by args for such a resource, since those can't be seen", async () => {
    const run = simulate(() => {
      new Queue("early", { name: "prod" });
      enforce({ teamTag }, { exempt: [{ rule: "*", args: (a: any) => a.name !== "prod", reason: "It is a trial" }] });
    });
    await expect(run).rejects.toThrow('"early", which exists already');
  });

  test("to come after a plugin's component", async () => {
    const { errors } = await runProgram(() => {
      new pulumi.ComponentResource("awsx:ec2:Vpc", "vpc", {}, {}, true);
      enforce({ teamTag });
    });
    expect(String(errors)).toContain('awsx:ec2:Vpc "vpc", which exists already');
  });

  test("to run outside a program", () => expect(() => enforce({ teamTag })).toThrow("needs a running program"));
});
