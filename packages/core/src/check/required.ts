import { ListDraft, ObjectDraft, type Draft } from "../apply/draft";
import type { PathKey } from "../schema/path-syntax";
import { pathOf, placeBelow, subjectError, type Place } from "../schema/place";

/** Throws one error that names every required field that is missing. What waits for an Input is checked later. */
export function checkRequired(draft: Draft, place: Place): void {
  if (!place.subject.checksRequired) return;
  const missing: PathKey[][] = [];
  findMissing(draft, [], missing);
  if (missing.length === 0) return;
  const paths = missing.map((keys) => pathOf(placeBelow(place, keys)));
  throw subjectError(place.subject, `missing required field${paths.length > 1 ? "s" : ""} ${paths.join(", ")}`);
}

function findMissing(draft: Draft, keys: PathKey[], missing: PathKey[][]): void {
  if (draft instanceof ObjectDraft) {
    for (const key of draft.shape?.required ?? []) {
      const checked = draft.created || draft.dropped?.includes(key) === true;
      if (checked && draft.entries.get(key) === undefined) missing.push([...keys, key]);
    }
  } else if (!(draft instanceof ListDraft)) {
    return;
  }
  (draft instanceof ListDraft ? draft.items : draft.entries).forEach((child: Draft, key: PathKey) => {
    if (typeof child !== "object") return;
    keys.push(key);
    findMissing(child, keys, missing);
    keys.pop();
  });
}
