import { nextProviderVersion } from "../versions/next";

export interface NewProvider {
  /** `random` */
  readonly name: string;
  readonly sdkName: string;
  readonly sdkVersion: string;
}

/** The parts of core's package.json that a provider repeats. */
export interface CoreManifest {
  readonly version: string;
  readonly engines: object;
  readonly pulumi: object;
  readonly peerDependencies: object;
}

export function providerManifest({ name, sdkName, sdkVersion }: NewProvider, core: CoreManifest): object {
  return {
    name: `@pulumi-builders/${name}`,
    version: nextProviderVersion(sdkVersion, []),
    description: `Type-safe builders for every resource and invoke of ${sdkName}`,
    keywords: ["pulumi", "builders", "typescript", name],
    license: "Apache-2.0",
    type: "commonjs",
    engines: core.engines,
    pulumi: core.pulumi,
    main: "./dist/index.js",
    types: "./dist/index.d.ts",
    exports: { ".": entryPoint("./dist"), "./*": entryPoint("./dist/*"), "./package.json": "./package.json" },
    typesVersions: {
      "*": {
        "dist/index.d.ts": ["./dist/index.d.ts"],
        "package.json": ["./package.json"],
        "*": ["./dist/*/index.d.ts"],
      },
    },
    files: ["dist", "CHANGELOG.md", "NOTICE"],
    scripts: {
      build: "tsx ../../tools/provider-build/src/main.ts",
      docs: "tsx ../../tools/reference/src/bin/provider.ts",
      prepublishOnly: "nx build",
    },
    dependencies: { "@pulumi-builders/core": `^${core.version}` },
    peerDependencies: { [sdkName]: `^${sdkVersion}`, ...core.peerDependencies },
    devDependencies: { [sdkName]: sdkVersion },
    nx: { name, tags: ["provider"], implicitDependencies: ["provider-build"] },
  };
}

export interface RootManifest {
  readonly exports: object;
  readonly typesVersions: { readonly "*": object };
}

/** Lets an install from a git URL import `pulumi-builders/<provider>/<module>`. */
export function withProviderExports(root: RootManifest, name: string): RootManifest {
  const dist = `./packages/${name}/dist`;
  const types = { [name]: [`${dist}/index.d.ts`], [`${name}/*`]: [`${dist}/*/index.d.ts`] };
  return {
    ...root,
    exports: { ...root.exports, [`./${name}`]: entryPoint(dist), [`./${name}/*`]: entryPoint(`${dist}/*`) },
    typesVersions: { "*": { ...root.typesVersions["*"], ...types } },
  };
}

function entryPoint(folder: string): object {
  return { types: `${folder}/index.d.ts`, default: `${folder}/index.js` };
}
