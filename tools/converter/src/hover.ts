import { qualifiedName, type ExampleRenderer, type Invoke, type Resource, type Sdk } from "@pulumi-builders/generator";
import type { ConvertOptions } from "./convert";
import { convertExample } from "./example";

/** A hover is small, and a provider's package holds thousands. */
const maxLength = 1200;

const callee = /^const \w+ = (?:new )?\w+\.([\w.]+)\(/;

/**
 * For `emitSdk`: the statement of an example that calls the member, in builder form and with its imports.
 * The examples are generated, so a statement starts in the first column, and none need be parsed whole.
 */
export function hoverRenderer(sdk: Sdk, options: ConvertOptions = {}): ExampleRenderer {
  const names = new Map<Resource | Invoke, string>();
  for (const { path, resources, invokes } of sdk.modules) {
    for (const resource of resources) names.set(resource, qualifiedName(path, resource.className));
    for (const invoke of invokes) names.set(invoke, qualifiedName(path, invoke.name));
  }

  return ({ code }, member) => {
    const statements = code.split(/^(?=(?:import|const|export|for|new|function) |\/\/)/m);
    const statement = statements.find((text) => callee.exec(text)?.[1] === names.get(member));
    // An editor would read an `@` after a space as the start of a tag.
    if (statement === undefined || statement.length > maxLength || /\s@/.test(statement)) return undefined;

    const imports = statements.filter((text) => {
      const imported = /^import (?:\* as |\{\s*)(\w+)/.exec(text)?.[1];
      return imported !== undefined && new RegExp(String.raw`\b${imported}[.(]`).test(statement);
    });
    const excerpt = [...imports.map((line) => line.trim()), "", statement].join("\n");
    const conversion = convertExample(excerpt, [sdk], options);
    return conversion?.notes.length === 0 ? conversion.code : undefined;
  };
}
