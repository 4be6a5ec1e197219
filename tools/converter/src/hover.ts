import { qualifiedName, type Example, type ExampleRenderer, type Sdk } from "@pulumi-builders/generator";
import { convertExamples } from "./example";

/** A hover is small, and a provider's package holds thousands. */
const maxLength = 1200;

const callee = /^const \w+ = (?:new )?\w+\.([\w.]+)\(/;

/** For `emitSdk`: the statement of an example that calls the member, in builder form and with its imports. */
export function hoverRenderer(sdk: Sdk, { importPrefix }: { importPrefix?: () => string } = {}): ExampleRenderer {
  const members = sdk.modules.flatMap(({ path, resources, invokes }) => [
    ...resources.map((member) => ({ member, name: qualifiedName(path, member.className) })),
    ...invokes.map((member) => ({ member, name: qualifiedName(path, member.name) })),
  ]);

  // Each round converts the next example of the members that have none yet.
  const hovers = new Map<object, { readonly example: Example; readonly code: string }>();
  for (let round = 0, waiting = members; waiting.length > 0; round++) {
    const tried = waiting.flatMap(({ member, name }) => {
      const example = member.docs.examples[round];
      const excerpt = example && excerptOf(example.code, name);
      return excerpt ? [{ member, example, excerpt }] : [];
    });
    const converted = convertExamples(
      tried.map(({ excerpt }) => excerpt),
      sdk,
      importPrefix?.(),
    );
    for (const { member, example, excerpt } of tried) {
      const conversion = converted.get(excerpt);
      if (conversion?.notes.length === 0) hovers.set(member, { example, code: conversion.code });
    }
    waiting = waiting.filter(({ member }) => !hovers.has(member) && member.docs.examples.length > round + 1);
  }
  return (example, member) => (hovers.get(member)?.example === example ? hovers.get(member)!.code : undefined);
}

/** The examples are generated, so a statement starts in the first column, and none need be parsed whole. */
function excerptOf(code: string, name: string): string | undefined {
  const statements = code.split(/^(?=(?:import|const|export|for|new|function) |\/\/)/m);
  const statement = statements.find((text) => callee.exec(text)?.[1] === name);
  // An editor would read an `@` after a space as the start of a tag.
  if (statement === undefined || statement.length > maxLength || /\s@/.test(statement)) return undefined;

  const imports = statements.filter((text) => {
    const imported = /^import (?:\* as |\{\s*)(\w+)/.exec(text)?.[1];
    return imported !== undefined && new RegExp(String.raw`\b${imported}[.(]`).test(statement);
  });
  return [...imports.map((line) => line.trim()), "", statement].join("\n");
}
