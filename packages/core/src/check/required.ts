import { ListDraft, ObjectDraft, type Draft } from "../apply/draft";
import { childPlace, pathOf, subjectError, type Place } from "../schema/place";

/** Throws one error that names every required field that is missing. What waits for an Input is checked later. */
export function checkRequired(draft: Draft, place: Place): void {
  if (!place.subject.checksRequired) return;
  const missing: string[] = [];
  findMissing(draft, place, missing);
  if (missing.length === 0) return;
  throw subjectError(place.subject, `missing required field${missing.length > 1 ? "s" : ""} ${missing.join(", ")}`);
}

function findMissing(draft: Draft, place: Place, missing: string[]): void {
  const visit = (child: Draft, key: string | number): void => {
    if (child instanceof ObjectDraft || child instanceof ListDraft) findMissing(child, childPlace(place, key), missing);
  };
  if (draft instanceof ListDraft) draft.items.forEach(visit);
  if (!(draft instanceof ObjectDraft)) return;

  for (const key of draft.shape?.required ?? []) {
    const checked = draft.created || draft.dropped?.includes(key) === true;
    if (checked && draft.entries.get(key) === undefined) missing.push(pathOf(childPlace(place, key)));
  }
  draft.entries.forEach(visit);
}
