// A rule's block at work on one resource. A lone transform and a set both come through here.
import { applyRecord, type Finished } from "../build/finish";
import { judge } from "../build/judge";
import type { Op } from "../ops/op";
import { editsOf } from "../ops/split";
import { recordParts } from "../record/block";
import { errorAt, pathOf, rootPlace, type Place } from "../schema/place";
import { objectType } from "../schema/shape";
import { mapValues, type Dictionary, type Lazy } from "../values/kinds";
import { changedPlaces } from "./changes";
import { asConstructed } from "./constructor";
import { failure, remarksOn } from "./failure";
import { decideOptions, readOnlyOptions } from "./options";
import type { Covered } from "./reach";
import type { Edit, Met, Remark, Work } from "./rule";

export type RuleBlock = (builder: unknown, resource: unknown) => unknown;

export function record(block: RuleBlock, { name, type, opts }: Met, covered: Covered, root: Place): Op {
  const parts = [(builder: unknown) => block(builder, { name, type, opts: readOnlyOptions(opts, root) })];
  const { builder = covered.type, nested } = covered;
  if (nested === undefined) return recordParts({ ...root, type: builder }, parts);
  const object = rootPlace(
    { ...root.subject, kind: "args function" },
    objectType(true, () => nested),
  );
  return { kind: "visit", shape: nested, op: recordParts(object, parts) };
}

export interface Applied {
  readonly props: Dictionary;
  readonly options: Edit["options"];
  readonly checked: Finished["checked"];
}

export function applyRule(
  before: Dictionary,
  op: Op,
  { secrets }: Covered,
  root: Place,
  applies?: true | Lazy,
): Applied {
  const { changed, isEdited, value, checked, options } = applyRecord(before, op, root, applies);
  const edited = (entry: unknown, key: string): unknown =>
    isEdited(key) ? asConstructed(entry, key, secrets, root) : before[key];
  const props = changed ? mapValues(value as Dictionary, edited) : before;
  return { props, options: decideOptions(options, root), checked };
}

/** A block that makes a resource has the set run its blocks for that one, before it returns. */
let depth = 0;
const maxDepth = 4;

function recordWithinDepth(recordBlock: () => Op, root: Place): Op {
  try {
    if (++depth <= maxDepth) return recordBlock();
    throw errorAt(
      root,
      "a rule's block keeps making resources that it covers. Make the resource before enforce and exempt it, or use after.",
    );
  } finally {
    depth--;
  }
}

/** A set makes the edits of all its rules before it judges the checks of any. */
export function workInSet(recordBlock: () => Op, covered: Covered, root: Place): Work {
  const failed = (props: Dictionary, error: unknown): Edit => ({ props, options: [], remarks: blame(props, error) });

  /** If an Input of the resource has rejected, the resource fails by itself, and the rule is not the cause. */
  const blame = (props: Dictionary, error: unknown): Promise<Remark[]> =>
    changedPlaces(undefined, props, root).then(
      () => [failure(error, root.subject)],
      () => [],
    );

  let op: Op;
  try {
    op = recordWithinDepth(recordBlock, root);
  } catch (error) {
    return { edit: (props) => failed(props, error), judge: (props) => blame(props, error) };
  }
  const edits = editsOf(op);

  return {
    edit(before, applies) {
      if (edits === undefined) return { props: before, options: [], remarks: Promise.resolve([]) };
      try {
        const { props, options, checked } = applyRule(before, edits, covered, root, applies);
        const remarks = Promise.all([changedPlaces(before, props, root), options, checked]).then(
          ([places, , deferred = []]) => [
            ...[...new Set(places.map(pathOf))].map((path): Remark => ({ status: "changed", path })),
            ...remarksOn(deferred, "deferred"),
          ],
          (error: unknown) => blame(before, error),
        );
        return { props, options: Array.isArray(options) ? options : Promise.resolve(options).catch(() => []), remarks };
      } catch (error) {
        return failed(before, error);
      }
    },

    async judge(props) {
      try {
        const verdicts = await judge(props, op, root);
        return [...remarksOn(verdicts.failed, "failed"), ...remarksOn(verdicts.deferred, "deferred")];
      } catch (error) {
        return blame(props, error);
      }
    },
  };
}
