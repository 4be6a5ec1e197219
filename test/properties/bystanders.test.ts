// What becomes of the parts of a value that no call is about. Each object gets a note, under a key that no type has.
import fc from "fast-check";
import { expect, test } from "vitest";
import { passing } from "./naive-model";
import { hasInputKey, isUnder, liftedBy, removedBy } from "./reach";
import { inArgsFunction } from "./routes";
import { runs } from "./runs";
import { isRecord, Json, leavesOf, mapChildren, Source, withoutIdleSources, type Leaf } from "./sources";
import { kinds, programs, type Program } from "./steps";

function withNotes({ base, steps }: Program): Program {
  let count = 0;
  const noted = (data: any, key?: string): any => {
    if (data instanceof Source) return new Source(data.how, noted(data.value, key), data.other);
    if (data instanceof Json) return new Json(noted(data.content));
    const inner = mapChildren(data, noted);
    if (!isRecord(inner) || key === "byName") return inner;
    // A policy may have its only statement in place of the list.
    const lone = inner["statements"]?.length === 1 && isRecord(inner["statements"][0]) && count % 2 === 0;
    return { ...inner, ...(lone && { statements: inner["statements"][0] }), note: `note ${count++}` };
  };
  return { base: mapChildren(base, noted), steps };
}

/** The notes by their text, each with its path less indexes. */
function notesIn(leaves: Leaf[]): Map<unknown, Leaf> {
  const notes = leaves.filter(({ path }) => path.at(-1) === "note");
  return new Map(notes.map((it) => [it.value, { ...it, path: it.path.filter((key) => !/^\d+$/.test(key)) }]));
}

async function withTextOpened(leaves: Leaf[]): Promise<Leaf[]> {
  const open = (leaf: Leaf) =>
    /^[[{]\s*["{]/.test(`${leaf.value}`) ? leavesOf(JSON.parse(`${leaf.value}`), leaf) : leaf;
  return (await Promise.all(leaves.map(open))).flat();
}

// The model knows nothing of notes, and these could fail or not because of one.
const unfailing = programs(kinds.filter((kind) => kind !== "$check" && kind !== "edit" && kind !== "addBefore"));
const all = fc.oneof(programs(), unfailing).map(withoutIdleSources);

test("nothing that was there disappears unless a call replaced or removed it", () =>
  fc.assert(
    fc.asyncProperty(all.map(passing).map(withNotes), async (program) => {
      const notes = async (steps: Program["steps"]) =>
        notesIn(await withTextOpened(await inArgsFunction({ ...program, steps }, false)));
      const [before, after] = [await notes([]), await notes(program.steps)];
      const removed = removedBy(program.steps);
      for (const [note, { path }] of before) {
        if (!isUnder(path, removed)) expect(after.get(note)?.path, `${note}`).toEqual(path);
      }
    }),
    runs(1500),
  ));

test("what no call edited is as plain as it was, whatever a test read", () =>
  fc.assert(
    fc.asyncProperty(all.map(passing).map(withNotes), fc.boolean(), async (program, preview) => {
      const notes = async (steps: Program["steps"]) => notesIn(await inArgsFunction({ ...program, steps }, preview));
      const [before, after] = [await notes([]), await notes(program.steps)];
      const edited = [...liftedBy(program.steps, hasInputKey(program)), ...removedBy(program.steps)];
      const lineage = (leaf?: Leaf) => leaf && { secret: leaf.secret, urns: new Set(leaf.urns) };
      for (const [note, leaf] of before) {
        if (!isUnder(leaf.path, edited)) expect(lineage(after.get(note)), `${note}`).toEqual(lineage(leaf));
      }
    }),
    runs(1500),
  ));
