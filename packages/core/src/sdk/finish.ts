import { createScope } from "../apply/apply";
import { ListDraft, ObjectDraft, Pending, type Draft } from "../apply/draft";
import { inherit, inheritAll, type Lineage } from "../apply/lineage";
import { checkRequired } from "../check/required";
import type { Op } from "../record/op";
import type { PathKey } from "../schema/path-syntax";
import { childPlace, keepCallSite, type Place } from "../schema/place";
import { assign, isOutput, type Dictionary } from "../values/kinds";
import { resolve, toOutput, type Resolution } from "../values/outputs";

/** Before anything is awaited, no Input is known. */
const atTheCall = createScope();

/** Applies a record to `base`, checks the result, and returns it as the SDK wants it. */
export function applyRecord(base: unknown, op: Op, root: Place): unknown {
  return finish(atTheCall.apply(base, op, root), root);
}

function finish(draft: Draft, place: Place): unknown {
  checkRequired(draft, place);
  return toValue(draft, place);
}

function toValue(draft: Draft, place: Place): unknown {
  const child = (inner: Draft, key: PathKey): unknown =>
    typeof inner === "object" ? toValue(inner, childPlace(place, key)) : inner;
  if (draft instanceof ObjectDraft) {
    const object: Dictionary = {};
    draft.entries.forEach((entry, key) => assign(object, key, child(entry, key)));
    return object;
  }
  if (draft instanceof ListDraft) return draft.items.map(child);
  return draft instanceof Pending ? lift(draft, { ...place, type: draft.place.type }) : draft;
}

/** Pending work becomes an Output, or a Promise while no Output is involved. */
function lift(pending: Pending, place: Place): unknown {
  // A stack is slow to take, and most Inputs are scalars, which can't turn out to lack a required field.
  if (place.type.kind !== "scalar") keepCallSite(place.subject);
  const fromOutput = pending.waits.some(isOutput);
  const resolution = settle(pending, place);
  if (fromOutput) return toOutput(resolution);
  return resolution.then(({ value, known, secret, resources }) =>
    known && !secret && [...resources].length === 0 ? value : toOutput(resolution),
  );
}

async function settle(pending: Pending, place: Place): Promise<Resolution> {
  const scope = createScope();
  const lineage: Lineage = { secret: false, resources: new Set() };
  let draft: Draft = pending;
  while (draft instanceof Pending) {
    const waits = [...new Set(draft.waits)];
    const resolutions = waits.length === 1 ? [await resolve(waits[0]!)] : await Promise.all(waits.map(resolve));
    resolutions.forEach((resolution, index) => {
      inherit(lineage, resolution);
      scope.known.set(waits[index]!, resolution.value);
    });
    if (resolutions.some(({ known }) => !known)) {
      await inheritAll(lineage, draft);
      return { value: undefined, known: false, ...lineage };
    }
    draft = scope.current(draft);
  }
  return { value: finish(draft, place), known: true, ...lineage };
}
