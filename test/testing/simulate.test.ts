import * as aws from "@pulumi/aws";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as awsBuilders from "@pulumi-builders/aws";
import * as s3 from "@pulumi-builders/aws/s3";
import * as apps from "@pulumi-builders/kubernetes/apps/v1";
import { simulate } from "@pulumi-builders/testing";
import { describe, expect, expectTypeOf, test, vi } from "vitest";

const urn = (type: string, name: string) => `urn:pulumi:stack::project::${type}::${name}`;
const bucketUrn = (name: string) => urn("aws:s3/bucket:Bucket", name);

class Thing extends pulumi.CustomResource {
  declare readonly size: pulumi.Output<number>;
  constructor(name: string, args: pulumi.Inputs = {}, options?: pulumi.CustomResourceOptions) {
    super("test:index:Thing", name, { size: undefined, ...args }, options);
  }
}

class WebService extends pulumi.ComponentResource {
  readonly url = pulumi.output("https://shop");
  constructor(name: string, args: { replicas?: pulumi.Input<number> } = {}, options?: pulumi.ComponentResourceOptions) {
    super("test:index:WebService", name, args, options);
    apps.deployment(name, { spec: { replicas: args.replicas ?? 3, selector: {}, template: {} } }, { parent: this });
    this.registerOutputs({ url: this.url });
  }
}

describe("a resource", () => {
  const program = () => {
    const logs = s3.bucket("logs");
    s3.bucket("site", (b) => {
      b.bucket(logs.id).forceDestroy(true);
      b.tags({ "a.b": pulumi.secret("hush"), both: pulumi.secret(logs.id), plain: "p" });
    });
  };
  const site = {
    urn: bucketUrn("site"),
    type: "aws:s3/bucket:Bucket",
    name: "site",
    parent: undefined,
    dependencies: { bucket: [bucketUrn("logs")], tags: [bucketUrn("logs")] },
    options: expect.anything(),
  };

  test("in an update", async () => {
    expect((await simulate(program)).one(s3.bucket, "site")).toStrictEqual({
      ...site,
      inputs: { bucket: "logs-id", forceDestroy: true, tags: { "a.b": "hush", both: "logs-id", plain: "p" } },
      secrets: ['tags["a.b"]', "tags.both"],
      unknowns: [],
    });
  });

  test("in a preview", async () => {
    expect((await simulate(program, { preview: true })).one(s3.bucket, "site")).toStrictEqual({
      ...site,
      inputs: { bucket: undefined, forceDestroy: true, tags: { "a.b": "hush", both: undefined, plain: "p" } },
      secrets: ['tags["a.b"]'],
      unknowns: ["bucket", "tags.both"],
    });
  });

  test("has every ancestor's type in its URN", async () => {
    const stack = await simulate(() => new WebService("shop", {}, { parent: new Thing("top") }));
    expect(stack.one(apps.deployment)).toMatchObject({
      urn: urn("test:index:Thing$test:index:WebService$kubernetes:apps/v1:Deployment", "shop"),
      parent: stack.one(WebService).urn,
    });
  });

  test("comes after its parent", async () => {
    const { resources } = await simulate(() => [new WebService("shop"), new Thing("b"), new Thing("a")]);
    expect(resources.map(({ type, name }) => `${type.split(":")[2]} ${name}`).join()).toBe(
      "Thing a,Thing b,WebService shop,Deployment shop",
    );
  });

  test("has a secret from another's additionalSecretOutputs", async () => {
    const stack = await simulate(() => {
      new Thing("user", { size: new Thing("source", { size: 1 }, { additionalSecretOutputs: ["size"] }).size });
    });
    expect(stack.one(Thing, "user")).toMatchObject({ inputs: { size: 1 }, secrets: ["size"] });
  });

  test("has assets as data, and resources as URNs", async () => {
    const stack = await simulate(() => {
      const code = new pulumi.asset.AssetArchive({ "a.txt": new pulumi.asset.StringAsset("text") });
      new Thing("user", { code, bucket: s3.bucket("b") });
    });
    expect(stack.one(Thing).inputs).toEqual({
      code: { assets: { "a.txt": { text: "text" } } },
      bucket: bucketUrn("b"),
    });
  });

  test.each([[[]], [[() => undefined]]])(
    "has the options that are set, with and without a transform: %#",
    async (transforms) => {
      const stack = await simulate(() => {
        const [first, second] = [new Thing("first"), new Thing("second")];
        const provider = new aws.Provider("eu");
        const parent = new WebService("shop", {}, { providers: [provider], transforms });
        new Thing(
          "all",
          { size: second.size },
          {
            additionalSecretOutputs: ["size"],
            aliases: [{ name: "old" }, { parent: pulumi.rootStackResource }, urn("a:b:C", "older")],
            customTimeouts: { delete: "1m" },
            deleteBeforeReplace: false,
            deletedWith: first,
            dependsOn: first,
            hideDiffs: ["a"],
            hooks: { afterCreate: [new pulumi.ResourceHook("tell", () => {})] },
            ignoreChanges: ["b"],
            import: "there",
            parent,
            pluginDownloadURL: "file://plugins",
            protect: false,
            provider,
            replaceOnChanges: ["c"],
            replaceWith: [first],
            replacementTrigger: pulumi.secret(""),
            retainOnDelete: true,
            version: "1.2.3",
          },
        );
      });
      const [first, provider] = [stack.one(Thing, "first"), stack.one(aws.Provider).urn];
      expect(first.options).toStrictEqual({});
      expect(stack.one(WebService).options).toStrictEqual({ providers: { aws: provider } });
      expect(stack.one(Thing, "all").options).toStrictEqual({
        additionalSecretOutputs: ["size"],
        aliases: [{ name: "old" }, { parent: null }, urn("a:b:C", "older")],
        customTimeouts: { delete: "1m" },
        deleteBeforeReplace: false,
        deletedWith: first.urn,
        dependsOn: [first.urn],
        hideDiffs: ["a"],
        hooks: { afterCreate: ["tell"] },
        ignoreChanges: ["b"],
        import: "there",
        pluginDownloadURL: "file://plugins",
        protect: false,
        provider,
        replaceOnChanges: ["c"],
        replaceWith: [first.urn],
        replacementTrigger: "",
        retainOnDelete: true,
        version: "1.2.3",
      });
    },
  );

  test("can't have another's URN", () =>
    expect(simulate(() => [new Thing("twin"), new Thing("twin")])).rejects.toThrow(
      `Duplicate resource URN '${urn("test:index:Thing", "twin")}'`,
    ));
});

describe("one and all", () => {
  class LogBucket extends aws.s3.Bucket {}
  const run = simulate(() => {
    s3.bucket("site");
    new LogBucket("logs");
    awsBuilders.provider("eu");
    new WebService("shop", { replicas: 2 });
    new k8s.apiextensions.CustomResource("tls", { apiVersion: "cert-manager.io/v1", kind: "Certificate" });
  });
  const certificate = Object.assign(() => new Thing("unused"), {
    __pulumiBuilderMatches: (type: string) => type.endsWith(":Certificate"),
  });

  test.each([
    ["a builder function", s3.bucket, ["logs", "site"]],
    ["an SDK class", aws.s3.Bucket, ["logs", "site"]],
    ["a subclass of one", LogBucket, ["logs"]],
    ["a provider's function", awsBuilders.provider, ["eu"]],
    ["a provider's class", aws.Provider, ["eu"]],
    ["a component's class", WebService, ["shop"]],
    ["a class without a token", k8s.apiextensions.CustomResource, ["tls"]],
    ["a function for many types", certificate, ["tls"]],
    ["a type that isn't there", s3.bucketPolicy, []],
  ])("take %s", async (_, type, names) => {
    expect((await run).all(type).map(({ name }) => name)).toEqual(names);
  });

  test.each([s3.bucketArgs, "aws:s3/bucket:Bucket", undefined, Date])("refuse what is neither: %#", async (type) => {
    const stack = await run;
    expect(() => stack.all(type as never)).toThrow("a builder function or a resource class");
  });

  test("one lists what there is", async () => {
    const { one } = await run;
    const buckets = "\n  aws:s3/bucket:Bucket::logs\n  aws:s3/bucket:Bucket::site";
    expect(() => one(s3.bucket)).toThrow(new Error(`Expected one aws:s3/bucket:Bucket, but found 2:${buckets}`));
    expect(() => one(s3.bucket, "log")).toThrow(
      new Error(`Expected one aws:s3/bucket:Bucket named "log", but found none among these:${buckets}`),
    );
    expect(() => one(Thing)).toThrow(/^Expected one Thing, but found none among these:.*WebService::shop/s);
    const empty = await simulate(() => {});
    expect(() => empty.one(Thing)).toThrow("the stack has no resources");
  });

  test("inputs are typed", async () => {
    const stack = await run;
    expectTypeOf(stack.one(apps.deployment).inputs.spec?.replicas).toEqualTypeOf<number | undefined>();
    expectTypeOf(stack.one(k8s.apps.v1.Deployment).inputs.spec?.replicas).toEqualTypeOf<number | undefined>();
    expectTypeOf(stack.all(s3.bucket)[0]!.inputs.tags?.["team"]).toEqualTypeOf<string | undefined>();
    expectTypeOf(stack.one(WebService).inputs).toEqualTypeOf<{ replicas?: number }>();
    const containers = stack.one(apps.deployment).inputs.spec?.template?.spec?.containers;
    expectTypeOf(containers?.map(({ image }) => image)).toEqualTypeOf<(string | undefined)[] | undefined>();
    // @ts-expect-error A Deployment has no such field.
    expect(stack.one(apps.deployment).inputs.spec?.replica).toBeUndefined();
    expect(stack.one(apps.deployment).inputs.spec?.replicas).toBe(2);
  });
});

describe("outputs", () => {
  test("are what the program returns, as plain data", async () => {
    const program = async () => ({ id: new Thing("t").id, key: pulumi.secret("hush"), list: [Promise.resolve(1)] });
    const { outputs } = await simulate(program);
    expectTypeOf(outputs).toEqualTypeOf<{ id?: string; key?: string; list?: number[] }>();
    expect(outputs).toStrictEqual({ id: "t-id", key: "hush", list: [1] });
    expect((await simulate(program, { preview: true })).outputs).toEqual({ key: "hush", list: [1] });
    expect((await simulate(() => {})).outputs).toStrictEqual({});
  });

  test.each([false, true])("of a resource are its fields, with no warning for the unset ones", async (preview) => {
    const warn = vi.spyOn(console, "warn");
    expect((await simulate(() => new WebService("shop"), { preview })).outputs).toStrictEqual({
      url: "https://shop",
      urn: urn("test:index:WebService", "shop"),
    });
    expect((await simulate(() => s3.bucket("b", { bucket: "name" }), { preview })).outputs.bucket).toBe("name");
    expect(warn).not.toHaveBeenCalled();
    warn.mockRestore();
  });
});

test("a program has its project, stack and config", async () => {
  const config = { size: 3, "aws:region": "eu-west-1", zones: ["a"], key: "hush", unset: undefined };
  const stack = await simulate(
    () => {
      const own = new pulumi.Config();
      new Thing("t", { key: own.requireSecret("key") });
      const values = [own.requireNumber("size"), own.requireObject("zones"), own.get("unset") ?? "none"];
      return [pulumi.getProject(), pulumi.getStack(), aws.config.region, ...values];
    },
    { project: "shop", stack: "dev", config },
  );
  expect(stack.outputs).toEqual(["shop", "dev", "eu-west-1", 3, ["a"], "none"]);
  expect(stack.one(Thing)).toMatchObject({ urn: "urn:pulumi:dev::shop::test:index:Thing::t", secrets: ["key"] });
});

describe("mocks", () => {
  test("answer with the transformed inputs, and may be a class's methods", async () => {
    class Mocks implements pulumi.runtime.Mocks {
      factor = 2;
      newResource({ inputs }: pulumi.runtime.MockResourceArgs) {
        return { id: "mocked", state: { size: inputs.size * this.factor } };
      }
      async call({ token }: pulumi.runtime.MockCallArgs) {
        return { token };
      }
    }
    const { outputs } = await simulate(
      () => {
        const thing = new Thing("t", { size: 1 }, { transforms: [({ opts }) => ({ props: { size: 5 }, opts })] });
        const method = pulumi.runtime.call("test:index:Thing/grow", { by: thing.size }, thing);
        return [thing.id, thing.size, pulumi.runtime.invoke("test:index:get", {}), method];
      },
      { mocks: new Mocks() },
    );
    expect(outputs).toEqual(["mocked", 10, { token: "test:index:get" }, { token: "test:index:Thing/grow" }]);
  });

  test("get no Outputs from a plugin's component", async () => {
    const newResource = vi.fn(({ inputs }) => ({ id: "id", state: inputs }));
    const stack = await simulate(() => new k8s.helm.v4.Chart("c", { chart: new Thing("t").id }), {
      mocks: { newResource },
    });
    expect(newResource.mock.lastCall![0].inputs).toEqual({ chart: "id" });
    expect(stack.one(k8s.helm.v4.Chart)).toMatchObject({
      inputs: { chart: "id" },
      dependencies: { chart: [stack.one(Thing).urn] },
    });
  });

  test("by default an invoke returns its args", async () => {
    const { outputs } = await simulate(() => s3.getBucketOutput({ bucket: "there" }));
    expect(outputs).toEqual({ bucket: "there" });
  });
});

test("a read is listed with its ID", async () => {
  const program = () => [aws.s3.Bucket.get("old", "there").id, aws.s3.Bucket.get("new", new Thing("t").id).urn];
  const stack = await simulate(program);
  expect(stack.outputs[0]).toBe("there");
  expect(stack.all(s3.bucket).map(({ options }) => options.id)).toEqual(["t-id", "there"]);
  expect((await simulate(program, { preview: true })).one(s3.bucket, "new").options).toHaveProperty("id", undefined);
});

test("a stack reference has no outputs, unknown ones in a preview, or the mocks'", async () => {
  const program = () => void new Thing("t", { size: new pulumi.StackReference("net").requireOutput("size") });
  await expect(simulate(program)).rejects.toThrow("Required output 'size' does not exist on stack 'net'.");
  expect((await simulate(program, { preview: true })).one(Thing).unknowns).toEqual(["size"]);
  const mocks = { newResource: () => ({ id: "id", state: { outputs: { size: 4 } } }) };
  expect((await simulate(program, { mocks })).one(Thing).inputs).toEqual({ size: 4 });
});

test("a resource that is got by its URN has its state, or the outputs that it registered", async () => {
  const stack = await simulate(async () => {
    const [thing, service] = [new Thing("t", { size: 7 }), new WebService("shop")];
    await new Promise((resolve) => setImmediate(resolve));
    const again = (urn: string) =>
      new pulumi.ComponentResource("test:index:Again", "shop", { url: undefined }, { urn });
    return [
      thing.urn.apply((urn) => new Thing("t", {}, { urn }).size),
      service.urn.apply((urn) => (again(urn) as WebService).url),
    ];
  });
  expect(stack.outputs).toEqual([7, "https://shop"]);
  expect(stack.resources).toHaveLength(3);
});
