import { createScope } from "../apply/apply";
import { ListDraft, ObjectDraft, Pending, type Draft } from "../apply/draft";
import { inherit, inheritAll, type Lineage } from "../apply/lineage";
import { checkRequired } from "../check/required";
import type { Op } from "../record/op";
import { childPlace, keepCallSite, type Place } from "../schema/place";
import { assign, isOutput, type Dictionary } from "../values/kinds";
import { resolve, toOutput, type Resolution } from "../values/outputs";

/** Applies a record to `base`, checks the result, and returns it as the SDK wants it. */
export function applyRecord(base: unknown, op: Op, root: Place): unknown {
  return finish(createScope().apply(base, op, root), root);
}

function finish(draft: Draft, place: Place): unknown {
  checkRequired(draft, place);
  return toValue(draft, place);
}

function toValue(draft: Draft, place: Place): unknown {
  if (draft instanceof Pending) return lift(draft, { ...place, type: draft.place.type });
  if (draft instanceof ListDraft) return draft.items.map((item, index) => childValue(item, place, index));
  if (!(draft instanceof ObjectDraft)) return draft;
  const object: Dictionary = {};
  for (const [key, entry] of draft.entries) assign(object, key, childValue(entry, place, key));
  return object;
}

function childValue(draft: Draft, parent: Place, key: string | number): unknown {
  return typeof draft === "object" ? toValue(draft, childPlace(parent, key)) : draft;
}

/** Pending work becomes an Output, or a Promise while no Output is involved. */
function lift(pending: Pending, place: Place): unknown {
  keepCallSite(place.subject);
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
    const resolutions = await Promise.all(waits.map(resolve));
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
