// Which builder makes an object.
import { GeneratorError, type Resource, type Sdk } from "@pulumi-builders/generator";
import type { Builders } from "../project/sdks";
import { didYouMean, type Findings } from "./findings";
import type { KubernetesObject } from "./objects";

export interface KindSources {
  /** The file that the program is for. */
  readonly fileName: string;
  /** Those of the Kubernetes SDK. */
  readonly builders: Builders;
  /** Those that were generated from CRDs. */
  readonly generated: readonly (Pick<Builders, "specifier"> & { readonly name: string; readonly sdk: Sdk })[];
}

export interface Kind {
  readonly sdk: Sdk;
  readonly module: string;
  readonly specifier: string;
  readonly resource: Resource;
}

export type FindKind = (object: KubernetesObject) => Kind | undefined;

const untypedModule = "apiextensions";

/** Always read, so that a kind of theirs under a wrong apiVersion gets the right one as a hint. */
const commonModules = ["apps", "autoscaling", "batch", "core", "networking", "policy", "rbac", "storage"];

export function createKindFinder(
  objects: readonly KubernetesObject[],
  sources: KindSources,
  findings: Findings,
): FindKind {
  const { builders, generated, fileName } = sources;
  const kindsIn = (sdk: Sdk, { specifier }: Pick<Builders, "specifier">): Kind[] =>
    sdk.modules.flatMap(({ path: module, resources }) =>
      resources.map((resource) => ({ sdk, module, resource, specifier: specifier(module, fileName) })),
    );
  // A group's module is named after its first word.
  const modules = new Set([untypedModule, ...commonModules, ...objects.map(({ group }) => group.split(".")[0]!)]);
  const ofSdk = kindsIn(builders.read([...modules]), builders);
  const builtIn = ofSdk.flatMap((kind) => typeOf(kind) ?? []);
  const untyped = ofSdk.find(
    ({ module, resource }) => module === untypedModule && resource.className === "CustomResource",
  );
  const custom = generated.flatMap((folder) =>
    kindsIn(folder.sdk, folder)
      .flatMap((kind) => typeOf(kind) ?? [])
      .map((type) => ({ ...type, folder: folder.name })),
  );
  const noted = new Set<string>();

  return ({ document, value, group, apiVersion, kind }) => {
    const isIt = (type: Type): boolean => type.apiVersion === apiVersion && type.kind === kind;
    const refuse = (key: string, problem: string): undefined =>
      void findings.problems.add(`${document.placeOf(value, key)}: ${problem}`);
    const ifGenerated = (found: Kind): Kind | undefined =>
      builders.has(found.module, found.resource.functionName)
        ? found
        : refuse("kind", `the generated builders have no ${kind}. Generate them again, with ${found.module}.`);

    const [own, other] = custom.filter(isIt);
    if (other) throw new GeneratorError(`--builders ${own!.folder} and ${other.folder} both have ${kind}. Name one.`);
    if (own) return own.builder;
    const known = builtIn.find(isIt);
    if (known) return ifGenerated(known.builder);

    const inGroup = builtIn.filter((type) => type.group === group);
    // A CRD's group has a dot.
    if (inGroup.length > 0 || !group.includes(".")) {
      const versions = builtIn.filter((type) => type.kind === kind).map((type) => type.apiVersion);
      const problem = `the Kubernetes SDK has no ${kind} in ${apiVersion}.`;
      if (versions.length > 0 || inGroup.length === 0)
        return refuse("apiVersion", problem + didYouMean(apiVersion, versions));
      return refuse(
        "kind",
        problem +
          didYouMean(
            kind,
            inGroup.map((type) => type.kind),
          ),
      );
    }
    const label = `${kind} of ${apiVersion}`;
    if (!noted.has(label)) {
      const advice = "To check and type its fields, generate builders from its CRD, and name them with --builders.";
      findings.notes.add(`${document.placeOf(value, "kind")}: ${label} is a customResource. ${advice}`);
    }
    noted.add(label);
    return ifGenerated(untyped!);
  };
}

interface Type extends Pick<KubernetesObject, "group" | "apiVersion" | "kind"> {
  readonly builder: Kind;
}

/** Nothing for what stands for no object of its own, such as a patch or a chart. */
function typeOf(builder: Kind): Type | undefined {
  const { sdk, resource } = builder;
  const [apiVersion, kind] = ["apiVersion", "kind"].map((wanted) => {
    const type = sdk.shapes.get(resource.args)!.fields.find(({ name }) => name === wanted)?.type;
    return type?.kind === "constant" ? String(type.value) : undefined;
  });
  if (apiVersion === undefined || kind === undefined || !resource.token?.endsWith(`:${kind}`)) return undefined;
  return { group: apiVersion.split("/").at(-2) ?? "", apiVersion, kind, builder };
}
