// Parsing is most of what reading costs, and over half of a resource's or an invoke's file is about its outputs.

/** In a generated class, the output properties lie between `isInstance` and the constructor. */
const outputProperties = /(\n {4}static isInstance\([^\n]*)(?:\n {4}[^\n]*)*?(?=\n {4}constructor\()/g;

/** The state that a class's `get` takes, and what an invoke returns. */
const outputTypeUse = /, state\?: (\w+State), |\): Promise<(\w+Result)>;/g;

const outputType = /\nexport interface (\w+(?:State|Result)) \{[^\n]*(?:\n {4}[^\n]*)*\n\}/g;

/**
 * A declaration file without what describes outputs. Text that is laid out in any other way is left as it is.
 * A `;` stands for an interface, so that its comment doesn't pass to the next declaration.
 */
export function withoutOutputs(text: string): string {
  const outputTypes = new Set([...text.matchAll(outputTypeUse)].map(([, state, result]) => state ?? result));
  return text
    .replaceAll(outputProperties, "$1")
    .replaceAll(outputType, (whole, name: string) => (outputTypes.has(name) ? "\n;" : whole));
}
