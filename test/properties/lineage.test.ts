// What depends on an Input is found by giving the model another value in its place.
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { modelResult, passing, Refusal } from "./naive-model";
import { asResource, asRule, comparable, inArgsFunction, sent, type Route } from "./routes";
import { runs } from "./runs";
import { isKnown, mapChildren, sourcesIn, urnOf, valueAt, withoutIdleSources, type Leaf } from "./sources";
import { kinds, programs, type Program } from "./steps";

const differ = (a: unknown, b: unknown, path: string[]) =>
  !isDeepStrictEqual(comparable(valueAt(a, path)), comparable(valueAt(b, path)));

const isScalar = ({ value }: Leaf) => value !== undefined && typeof value !== "object";

/** With `unknownsToo`, an unknown must also have the secrecy and dependencies of all that it will hold. */
async function expectLineage(program: Program, route: Route, preview: boolean, unknownsToo: boolean) {
  const leaves = await route(program, preview);
  const result = modelResult(program);
  for (const { path, value } of leaves.filter(isScalar)) {
    expect(comparable(value), `${path}`).toEqual(comparable(valueAt(result, path)));
  }
  const held = leaves.filter((leaf) => isScalar(leaf) || (unknownsToo && !leaf.known));

  for (const source of sourcesIn(program, preview).filter(({ how }) => how !== "promise")) {
    const other = modelResult(program, source);
    if (other instanceof Refusal) continue;
    const about = (path: unknown) => `${path} depends on ${fc.stringify(source)}`;
    for (const { path, known, secret, urns } of held.filter((leaf) => differ(result, other, leaf.path))) {
      expect(urns, about(path)).toContain(urnOf(source));
      if (source.how.includes("secret")) expect(secret, about(path)).toBe(true);
      if (!isKnown(source, preview)) expect(known, about(path)).toBe(false);
    }
    // Also where it decides that something is not there.
    for (const key of Object.keys({ ...result, ...other }).filter((it) => differ(result, other, [it]))) {
      const field = leaves.filter(({ path }) => path[0] === key);
      // The SDK sends no dependencies for a top-level field that is unset.
      if (route !== inArgsFunction && result[key] === undefined) continue;
      if (!unknownsToo && field.some(({ known }) => !known)) continue;
      expect(
        field.flatMap(({ urns }) => urns),
        about(key),
      ).toContain(urnOf(source));
    }
  }
}

const all = programs().map(withoutIdleSources).map(passing);

test.each([
  { name: "an args function", route: inArgsFunction, count: 2000 },
  { name: "a resource", route: sent(asResource), count: 150 },
  { name: "a rule", route: sent(asRule), count: 150 },
])("in $name, what depends on an Input has its dependency, and is secret or unknown if that is", ({ route, count }) =>
  fc.assert(
    fc.asyncProperty(all, fc.boolean(), (program, preview) => expectLineage(program, route, preview, false)),
    runs(count),
  ),
);

// What a function would go on to read or return after an unknown can't be told, so these programs have none.
test("an unknown has the secrecy and dependencies of all that it will hold", () => {
  const withoutTests = (data: any): any =>
    mapChildren(Array.isArray(data) ? data.filter((step) => !step?.test) : data, withoutTests);
  const drawn = programs(kinds.filter((kind) => !["$update", "$check", "$when"].includes(kind)));
  return fc.assert(
    fc.asyncProperty(drawn.map(withoutTests).map(withoutIdleSources).map(passing), (program) =>
      expectLineage(program, inArgsFunction, true, true),
    ),
    runs(1000),
  );
});
