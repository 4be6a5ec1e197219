import { errorAt, type Place } from "../schema/place";
import { anyType, type FieldType, type ObjectType, type UnionType } from "../schema/shape";
import type { Lazy } from "../values/kinds";
import { isWaiting, Pending, type Draft, type Scope } from "./draft";

type Entries = ReadonlyMap<string, Draft>;

/** How partial args go into a union. */
export type Choice =
  /** A discriminator is an Input. */
  | { readonly waits: readonly Lazy[] }
  /** `same` says that what is there is this member too. Without a member, the partial args are a whole value. */
  | { readonly member: FieldType | undefined; readonly same: boolean };

export function chooseMember(
  union: UnionType,
  existing: Entries | undefined,
  partial: Entries,
  place: Place,
  scope: Scope,
): Choice {
  const objects = union.members.filter((member) => member.kind === "object");
  const others = union.members.filter(({ kind }) => kind === "map" || kind === "foreign" || kind === "any");
  if (objects.length + others.length <= 1) return { member: objects[0] ?? others[0], same: existing !== undefined };

  const waits: Lazy[] = [];
  const wanted = candidates(objects, partial, scope, waits);
  if (existing !== undefined) {
    const present = candidates(objects, existing, scope, waits);
    if (waits.length > 0) return { waits };
    const shared = wanted.find((member) => present.includes(member));
    if (shared !== undefined) return { member: shared, same: true };
    if (objects.length === 0) return { member: anyType, same: true };
  }
  if (wanted.length === 1) return { member: wanted[0], same: false };

  const discriminators = new Set(wanted.flatMap((member) => member.shape().constants.map(([key]) => key)));
  if (discriminators.size > 0 && [...discriminators].every((key) => partial.get(key) === undefined)) {
    const names = [...discriminators].map((key) => `"${key}"`).join(" or ");
    throw errorAt(place, `these partial args fit several members of the union. Set ${names}.`);
  }
  return { member: undefined, same: false };
}

/** The members that an object could be: by its discriminator if it has one, or else by its keys. */
function candidates(members: readonly ObjectType[], entries: Entries, scope: Scope, waits: Lazy[]): ObjectType[] {
  const keys = [...entries.keys()].filter((key) => entries.get(key) !== undefined);
  const named: ObjectType[] = [];
  const unnamed: ObjectType[] = [];
  for (const member of members) {
    const given = member.shape().constants.filter(([key]) => keys.includes(key));
    const fits = given.every(([key, constant]) => {
      const value = scope.current(entries.get(key));
      if (!isWaiting(value)) return value === constant;
      waits.push(...(value instanceof Pending ? value.waits : [value]));
      return true;
    });
    if (fits) (given.length > 0 ? named : unnamed).push(member);
  }
  const covers = (member: ObjectType): boolean => keys.every((key) => member.shape().fields.has(key));
  if (named.length === 0) return unnamed.filter(covers);
  return named.some(covers) ? named.filter(covers) : named;
}
