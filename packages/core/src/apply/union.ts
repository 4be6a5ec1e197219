import { anyType, type FieldType, type ObjectType, type UnionType } from "../schema/shape";
import type { Lazy } from "../values/kinds";
import { isWaiting, Pending, type Draft, type Scope } from "./draft";

type Entries = ReadonlyMap<string, Draft>;

/** How partial args go into a union. */
export type Choice =
  /** A discriminator is an Input. */
  | { readonly waits: readonly Lazy[] }
  | {
      /** Without a member, the partial args are a whole value. */
      readonly member: FieldType | undefined;
      /** What is there is this member too. */
      readonly same: boolean;
      /** The discriminators, if the partial args can't be placed without one. */
      readonly needs?: readonly string[];
    };

export function chooseMember(union: UnionType, existing: Entries | undefined, partial: Entries, scope: Scope): Choice {
  const objects = union.members.filter((member) => member.kind === "object");
  const others = union.members.filter(({ kind }) => kind === "map" || kind === "foreign" || kind === "any");
  if (objects.length + others.length <= 1) return { member: objects[0] ?? others[0], same: existing !== undefined };
  if (objects.length === 0) return { member: anyType, same: existing !== undefined };

  const waits: Lazy[] = [];
  const wanted = candidates(objects, partial, others.length > 0, scope, waits);
  if (existing === undefined && wanted.length === 1) return { member: wanted[0], same: false };
  const present = existing === undefined ? [] : candidates(objects, existing, others.length > 0, scope, waits);
  if (waits.length > 0) return { waits };
  const shared = wanted.find((member) => present.includes(member));
  if (shared !== undefined) return { member: shared, same: true };

  // Only a discriminator may pick among the members that have one, or replace the member that is there.
  const suspects = wanted.length > 0 || others.length > 0 ? wanted : objects;
  const needs = [...new Set(suspects.flatMap((member) => member.shape().constants.map(([key]) => key)))];
  if (needs.length > 0 && needs.every((key) => partial.get(key) === undefined))
    return { member: undefined, same: false, needs };
  return { member: wanted.length === 1 ? wanted[0] : undefined, same: false };
}

/**
 * The members that an object could be: by its discriminator if it has one, or else by its keys.
 * A key that no member declares says nothing, unless the union also has a member that takes `anyKey`.
 */
function candidates(
  members: readonly ObjectType[],
  entries: Entries,
  anyKey: boolean,
  scope: Scope,
  waits: Lazy[],
): ObjectType[] {
  const counts = (key: string): boolean => anyKey || members.some((member) => member.shape().fields.has(key));
  const keys = [...entries.keys()].filter((key) => entries.get(key) !== undefined && counts(key));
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
