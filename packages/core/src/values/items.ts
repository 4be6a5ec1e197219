import { wildcard } from "../schema/path-syntax";
import { childPlace, errorAt, type Place } from "../schema/place";
import { mayBeList, membersOf, takesNull } from "../schema/shape";

/** Whether a list leaves this plain item out. `place` is the item's. */
export function isSkipped(item: unknown, { type }: Place): boolean {
  if (item === undefined) return true;
  if (item === null) return !takesNull(type);
  return item === false && membersOf(type).every((member) => member.kind === "object" || member.kind === "foreign");
}

/** Refuses a list where one item belongs. `place` is the item's. */
export function checkItem(item: unknown, place: Place): void {
  if (Array.isArray(item) && !mayBeList(place.type)) {
    throw errorAt(place, "got a list where one item belongs. Spread it, give it alone, or use addAll.");
  }
}

/** The items of a whole list, by the rules for a list call's arguments. `place` is the list's. */
export function keptItems(list: readonly unknown[], place: Place): unknown[] {
  const item = childPlace(place, wildcard);
  for (const value of list) checkItem(value, item);
  return list.filter((value) => !isSkipped(value, item));
}
