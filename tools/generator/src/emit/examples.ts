import type { Docs, Example, Invoke, Resource } from "../model/sdk";

/** Turns one of the SDK's examples into builder code, or gives up on it. */
export type ExampleRenderer = (example: Example, member: Resource | Invoke) => string | undefined;

/**
 * Adds an example to the docs of one module's members. Rendering is slow, so an invoke's Output twin, which takes the
 * same args, links to the example of the plain invoke before it.
 */
export function exampleAdder(render: ExampleRenderer | undefined): (member: Resource | Invoke) => Docs {
  const linksByTwin = new Map<string, string>();

  function exampleFor(member: Resource | Invoke): string | undefined {
    const invoke = "name" in member ? member.name : undefined;
    if (invoke !== undefined && linksByTwin.has(invoke)) return linksByTwin.get(invoke);
    for (const example of member.docs.examples) {
      const code = render?.(example, member);
      if (code === undefined) continue;
      if (invoke !== undefined) linksByTwin.set(`${invoke}Output`, `For an example, see {@link ${invoke}}.`);
      return `\`\`\`typescript\n${code.trim()}\n\`\`\``;
    }
    return undefined;
  }

  return (member) => {
    const { docs } = member;
    const example = exampleFor(member);
    return example === undefined ? docs : { ...docs, description: `${docs.description}\n\n${example}`.trim() };
  };
}
