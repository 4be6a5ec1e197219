import { ListDraft, ObjectDraft, type Draft } from "../apply/draft";
import type { PathKey } from "../schema/path-syntax";
import { childPlace, pathOf, subjectError, type Place } from "../schema/place";

/** Throws one error that names every required field that is missing. What waits for an Input is checked later. */
export function checkRequired(draft: Draft, place: Place): void {
  if (!place.subject.checksRequired) return;
  const missing: Place[] = [];
  findMissing(draft, place, missing);
  if (missing.length === 0) return;
  const paths = missing.map(pathOf).join(", ");
  throw subjectError(place.subject, `missing required field${missing.length > 1 ? "s" : ""} ${paths}`);
}

function findMissing(draft: Draft, place: Place, missing: Place[]): void {
  if (draft instanceof ObjectDraft) {
    for (const key of draft.shape?.required ?? []) {
      const checked = draft.created || draft.dropped?.includes(key) === true;
      if (checked && draft.entries.get(key) === undefined) missing.push(childPlace(place, key));
    }
  } else if (!(draft instanceof ListDraft)) {
    return;
  }
  (draft instanceof ListDraft ? draft.items : draft.entries).forEach((child: Draft, key: PathKey) => {
    if (typeof child === "object") findMissing(child, childPlace(place, key), missing);
  });
}
