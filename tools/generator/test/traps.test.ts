import { describe, expect, test } from "vitest";
import { emitSdk, formatReport, readSdk, writeFiles, type Sdk } from "../src";
import { argsSuffix } from "./fixtures/args-suffix";
import { awkwardText, awkwardValue } from "./fixtures/awkward-text";
import { collisions } from "./fixtures/collisions";
import { configModule } from "./fixtures/config-module";
import { crossModule } from "./fixtures/cross-module";
import { fieldNames, namesOfFields } from "./fixtures/field-names";
import { fileNames } from "./fixtures/file-names";
import { invokes } from "./fixtures/invokes";
import { optionalArgs } from "./fixtures/optional-args";
import { outputs } from "./fixtures/outputs";
import { overlays } from "./fixtures/overlays";
import { sourceOnly } from "./fixtures/source-only";
import type { Tree } from "./support/declarations";
import { scratchProject, typeErrors } from "./support/project";

const project = scratchProject();
const declarationFiles: string[] = [];

function generate(name: string, tree: Tree) {
  const folder = project.install(name, tree);
  const sdk = readSdk(folder);
  const files = [...emitSdk(sdk, { sdkSpecifier: `@fixture/${name}` })];
  writeFiles(`${project.folder}/${name}`, files);
  declarationFiles.push(...files.map(({ path }) => `${name}/${path}`).filter((path) => path.endsWith(".d.ts")));
  return {
    folder,
    sdk,
    files,
    text: (file: string) => files.find(({ path }) => path === file)!.text,
    load: (module: string) => project.require(`./${name}/${module}`),
  };
}

const resourcesOf = (sdk: Sdk) => sdk.modules.flatMap((module) => module.resources);
const functionsOf = (sdk: Sdk) =>
  sdk.modules.flatMap(({ path, resources }) => resources.map(({ functionName }) => `${path}#${functionName}`));
const fieldsOf = (sdk: Sdk, id: string) =>
  sdk.shapes.get(id)!.fields.map(({ name, required }) => (required ? name : `${name}?`));

describe("file names", () => {
  const { sdk, load } = generate("file-names", {
    ...fileNames,
    "index.js": 'throw new Error("The top level was loaded.");',
    "utilities.js": 'throw new Error("The file was loaded in place of the module.");',
    "utilities/index.js": "exports.Meter = class Meter { constructor(...given) { this.given = given; } };",
  });

  test("classes are found through the index", () => {
    expect(functionsOf(sdk)).toEqual(["logs#s3Bucket", "logs#index", "utilities#meter"]);
  });

  test("a function calls the SDK's constructor, from its module's index and without the top level", () => {
    const made = load("utilities").meter("m", () => {}, { protect: true });
    expect(made).toBeInstanceOf(project.require("@fixture/file-names/utilities/index").Meter);
    expect(made.given).toEqual(["m", {}, { protect: true }]);
  });
});

describe("a config module", () => {
  const { sdk } = generate("config-module", configModule);

  test("has its resources, and a provider has no transform", () => {
    expect(resourcesOf(sdk)).toMatchObject([
      { functionName: "provider", kind: "provider", transformable: false },
      { functionName: "reportTemplate", kind: "custom", transformable: true },
    ]);
  });
});

describe("optional args", () => {
  const { text, load } = generate("optional-args", optionalArgs);

  test("the fields say whether args may be left out", () => {
    expect(text("index.d.ts")).toContain("const binding: $ResourceFunction<");
    expect(text("index.d.ts")).toContain("const marker: $OptionalResourceFunction<");
    expect(() => load("").bindingArgs({ note: "n" })).toThrow(/target/);
    expect(load("").markerArgs()).toEqual({ kind: "Marker" });
  });
});

describe("the Args suffix", () => {
  const { sdk } = generate("args-suffix", argsSuffix);

  test.each([
    ["PodSpec", "PodSpecArgsBuilder", "podSpecArgs"],
    ["SiteConfigArgs", "SiteConfigArgsBuilder", "siteConfigArgs"],
    ["GetAmiFilter", "GetAmiFilterBuilder", "getAmiFilter"],
    ["GetAmiFilterArgs", "GetAmiFilterArgsBuilder", "getAmiFilterArgs"],
    ["GetListsQueryArgs", "GetListsQueryArgsBuilder", "getListsQueryArgs"],
    ["GetListsQueryArgsArgs", "GetListsQueryArgsArgsBuilder", "getListsQueryArgsArgs"],
  ])("%s gets %s and %s", (given, builderName, argsFunctionName) => {
    const shape = [...sdk.shapes.values()].find(({ sdkType }) => sdkType.name === `web.${given}`);
    expect(shape).toMatchObject({ builderName, argsFunctionName });
  });

  test("interfaces of one name merge", () => {
    expect(fieldsOf(sdk, "web/inputs#TwiceArgsBuilder")).toEqual(["a?", "b"]);
  });
});

describe("collisions", () => {
  const { sdk, load } = generate("collisions", collisions);

  test.each([
    ["Function", "function"],
    ["Map", "map"],
    ["Record", "record"],
    ["Input", "input"],
    ["Output", "output"],
    ["Resource", "resource"],
    ["Builder", "builder"],
    ["Array", "array"],
    ["Then", "then_"],
    ["APIKey", "apiKey"],
    ["ApiKey", "apiKey_"],
    ["GetKey", "getKey_"],
  ])("%s gets %s", (given, want) => {
    expect(resourcesOf(sdk).find(({ className }) => className === given)!.functionName).toBe(want);
    expect(load("store")[want]).toBeTypeOf("function");
  });

  test("a nested type and a resource of one name each keep it", () => {
    expect(load("store").versioningArgs((b: any) => b.v.on(true))).toEqual({ v: { on: true } });
    expect(load("store/inputs").versioningArgs((b: any) => b.on(true))).toEqual({ on: true });
  });

  test("the report names what was renamed, and no module exports `then`", () => {
    expect(formatReport(sdk).split("\n").slice(1)).toEqual([
      "  left out: store.then (`import()` would take its module for a Promise)",
      "  renamed: store.then (the name is taken; use then_)",
      "  renamed: store.apiKeyArgs (the name is taken; use apiKeyArgs_)",
      "  renamed: store.apiKey (the name is taken; use apiKey_)",
      "  renamed: store.getKey (the name is taken; use getKey_)",
    ]);
    expect(load("store")).not.toHaveProperty("then");
  });
});

describe("invokes", () => {
  const { sdk } = generate("invokes", invokes);

  test("each has its own signature's fields and options, or is passed through", () => {
    const read = sdk.modules
      .flatMap((module) => module.invokes)
      .map(({ name, args }) => [name, args && fieldsOf(sdk, args.shape), args?.optionsType.name]);
    expect(read).toEqual([
      ["getOutput", ["job", "filters?"], "InvokeOptions"],
      ["getOutputOutput", ["job?", "extra?"], "InvokeOutputOptions"],
      ["listKeys", [], "InvokeOptions"],
      ["arnParse", undefined, undefined],
      ["arnBuild", undefined, undefined],
      ["getCaller", undefined, undefined],
    ]);
  });

  test("a twin's hover links to the plain invoke's example, or has its own if there is none", () => {
    const hovers = (rendered: string[]) => {
      const renderExample = (_: unknown, member: any) => rendered.find((name) => name === member.name);
      return [...emitSdk(sdk, { renderExample })].find(({ path }) => path === "stream/index.d.ts")!.text;
    };
    expect(hovers(["getOutput", "getOutputOutput"])).toContain(
      "/** For an example, see {@link getOutput}. */\nexport declare const getOutputOutput:",
    );
    expect(hovers(["getOutputOutput"])).toContain(
      " * getOutputOutput\n * ```\n */\nexport declare const getOutputOutput:",
    );
  });

  test("its fields, not its name, say whether it takes Inputs", () => {
    const takesInput = (id: string) => sdk.shapes.get(id)!.fields[0]!.type.input;
    expect(["stream#GetOutputArgsBuilder", "stream#GetOutputOutputArgsBuilder"].map(takesInput)).toEqual([false, true]);
  });
});

describe("field names", () => {
  const { load } = generate("field-names", fieldNames);

  test.each(namesOfFields)("%s is set with %s, also through a path", (name, property) => {
    expect(Object.entries(load("inputs").propsArgs((b: any) => b[property]("x")))).toEqual([[name, "x"]]);
    expect(Object.entries(load("").schemaArgs((b: any) => b.props[property]("x")).props)).toEqual([[name, "x"]]);
  });
});

describe("types across modules", () => {
  const { sdk, folder, load } = generate("cross-module", crossModule);
  const filesFor = (modules: string[]) => [...emitSdk(readSdk(folder, { modules }))].map(({ path }) => path);

  test("blocks follow them, also in circles", () => {
    const args = load("apps/v1").deploymentArgs((d: any) => {
      d.spec.pod.meta.name("a");
      d.spec.not.pod.owner.pod({});
    });
    expect(args).toEqual({ spec: { pod: { meta: { name: "a" } }, not: { pod: { owner: { pod: {} } } } } });
  });

  test("secret fields are read from the constructor", () => {
    expect(resourcesOf(sdk).find(({ className }) => className === "Secret")!.secretFields).toEqual(["data"]);
  });

  test.each([["apps"], ["apps/v1"], ["apps.v1"]])(
    "the module %s brings the top level and the types that it needs",
    (name) => {
      const some = readSdk(folder, { modules: [name] });
      expect(functionsOf(some)).toEqual(["#provider", "apps/v1#deployment"]);
      expect([...some.shapes.keys()].filter((id) => id.includes("inputs"))).toEqual([
        "apps/v1/inputs#SpecArgsBuilder",
        "core/v1/inputs#PodArgsBuilder",
        "meta/v1/inputs#MetaArgsBuilder",
      ]);
      expect(filesFor([name])).not.toContain("core/v1/index.js");
    },
  );

  test("an unknown module is answered with the nearest", () => {
    expect(() => readSdk(folder, { modules: ["core", "aps/v1"] })).toThrow(
      '@fixture/cross-module has no module "aps/v1". Did you mean "apps/v1"?',
    );
  });

  test("progress counts the modules up to their total", () => {
    const steps: string[] = [];
    readSdk(folder, { modules: ["apps"], onProgress: (done, total) => steps.push(`${done}/${total}`) });
    expect(steps).toEqual(["1/3", "2/3", "3/3"]);
  });
});

describe("overlays", () => {
  const { sdk, load } = generate("overlays", overlays);

  test("those with (name, args, opts) get functions", () => {
    expect(resourcesOf(sdk)).toMatchObject([
      { functionName: "chart", kind: "component", transformable: true },
      { functionName: "customResource", kind: "custom", transformable: false },
      { functionName: "configFile", kind: "component", transformable: false },
      { functionName: "directory", kind: "component", transformable: false },
    ]);
  });

  test("open keys, inherited fields and functions can be set", () => {
    const { customResourceArgs, configFileOptsArgs } = load("extra");
    expect(customResourceArgs((b: any) => b.kind("K").spec({ a: 1 }))).toEqual({ kind: "K", spec: { a: 1 } });
    const transformations = [() => {}];
    expect(configFileOptsArgs((b: any) => b.prefix("p").file("f").transformations(transformations))).toEqual({
      prefix: "p",
      file: "f",
      transformations,
    });
  });

  test("the report counts what was generated and explains the rest", () => {
    expect(formatReport(sdk).split("\n")).toEqual([
      "@fixture/overlays 1.2.3: 1 module, 4 resources, 0 invokes, 0 input types, 7 fields",
      "  left out: extra.Hook (it is more than a list of properties)",
      "  left out: extra.CallbackFunction (it is generic)",
      "  left out: extra.Subscription (its constructor is not (name, args, opts))",
      "  left out: extra.OldChart (its args are not one interface)",
      "  plain setter: extra.ConfigFileOpts.transformations (it takes functions)",
      "  plain setter: extra.DirectoryOpts.hook (it takes functions)",
    ]);
  });
});

describe("awkward text", () => {
  const { sdk, text, load } = generate("awkward-text", awkwardText);
  const [glob] = resourcesOf(sdk);

  test("a comment is split into description, examples and deprecation", () => {
    expect(glob!.docs).toEqual({
      description: 'Matches `logs/*/today`, "größe" and 日本語.\n\n* a bullet',
      examples: [{ title: "Basic", code: 'new Glob("a", { pattern: "*/" });\n' }],
      deprecated: "Use */ instead.",
    });
  });

  test("comments stay comments", () => {
    expect(text("index.d.ts")).toContain('  /** Ends *\\/ throw new Error("ran"); /* here. */\n  readonly pattern:');
    expect(text("index.d.ts")).toContain("  /** @deprecated */\n  readonly old:");
    expect(text("index.d.ts")).toContain(" * @deprecated Use *\\/ instead.\n */\nexport declare const glob:");
  });

  test("names, constants and the version stay strings", () => {
    expect(load("").globArgs((b: any) => b[awkwardValue]("x"))).toEqual({ fixed: awkwardValue, [awkwardValue]: "x" });
  });

  test("a hover shows an example only in builder form", () => {
    expect(text("index.d.ts")).not.toContain("new Glob");
    const files = [...emitSdk(sdk, { renderExample: ({ code }) => code.replace("new Glob", "glob") })];
    expect(files.find(({ path }) => path === "index.d.ts")!.text).toContain(
      ' * ```typescript\n * glob("a", { pattern: "*\\/" });\n * ```\n',
    );
  });
});

describe("outputs", () => {
  const { sdk } = generate("outputs", outputs);

  test("take no input type or comment with them", () => {
    expect(sdk.notes).toEqual([]);
    expect(fieldsOf(sdk, "#ServerArgsBuilder")).toEqual(["power?"]);
    expect(fieldsOf(sdk, "inputs#PowerStateArgsBuilder")).toEqual(["on"]);
    expect(sdk.shapes.get("#ServerArgsBuilder")!.docs.description).toBe("");
    expect(resourcesOf(sdk)).toMatchObject([{ className: "Server", transformable: true }]);
  });
});

describe("an SDK of sources", () => {
  const { sdk } = generate("source-only", sourceOnly);

  test("is read like one of declarations", () => {
    expect(sdk).toMatchObject({ typesFolder: "", notes: [] });
    expect(resourcesOf(sdk)).toMatchObject([{ functionName: "issuer", transformable: true, secretFields: ["token"] }]);
    expect(sdk.shapes.get("certs#IssuerArgsBuilder")!.fields.map(({ type }) => type.kind)).toEqual([
      "named",
      "object",
      "scalar",
    ]);
    expect(sdk.shapes.get("certs/inputs#IssuerSpecArgsBuilder")!.fields[0]!.type).toMatchObject({
      values: [{ value: "server", description: "For servers." }, { value: "client" }],
    });
  });
});

test("all these fixtures' builders compile", () => {
  expect(typeErrors(project.folder, declarationFiles)).toEqual([]);
});
