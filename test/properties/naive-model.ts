// The documented rules, on plain JSON, with no thought for Inputs or speed.
import type { Step } from "./steps";

export class NoMatch extends Error {}

export function applySteps(value: any, steps: Step[] = []): any {
  return steps.reduce((current, step) => applyAt(current, step.path, step), value);
}

function applyAt(value: any, [key, ...rest]: string[], step: Step): any {
  return key === undefined ? applyStep(value, step) : withKey(value, key, applyAt(value?.[key], rest, step));
}

function withKey(object: any, key: string, value: unknown): any {
  if (value !== undefined) return { ...object, [key]: value };
  return object && Object.fromEntries(Object.entries(object).filter(([other]) => other !== key));
}

function applyStep(now: any, { kind, value, where, steps }: Step): any {
  const matches = (item: any) => where === undefined || item.name === where.name;
  const edited = () => now?.map((item: unknown) => (matches(item) ? applySteps(item, steps) : item));
  switch (kind) {
    case "set":
      return value ?? undefined;
    case "block":
      return applySteps(now ?? {}, steps);
    case "$ifSet":
      return now && applySteps(now, steps);
    case "$use":
    case "$defaults":
      return mergeKeys(now, value, kind === "$use");
    case "add":
    case "addAll":
      return value.length === 0 ? now : [...(now ?? []), ...value];
    case "remove":
      return now?.filter((item: unknown) => !value.includes(item));
    case "addEntries":
      return mergeKeys(now, value, true);
    case "removeKeys":
      return value.reduce((map: unknown, key: string) => withKey(map, key, undefined), now);
    case "each":
      return edited();
    case "edit":
      if (!now?.some(matches)) throw new NoMatch();
      return edited();
    case "upsert":
      return now?.some(matches) ? edited() : [...(now ?? []), applySteps(where, steps)];
    case "removeWhere":
      return now?.filter((item: unknown) => !matches(item));
  }
}

function mergeKeys(now: any, partial: object, wins: boolean): any {
  return Object.entries(partial).reduce(
    (object, [key, value]) => withKey(object, key, merge(object?.[key], value, wins)),
    now,
  );
}

function merge(now: any, value: any, wins: boolean): any {
  if (value === undefined) return now;
  if (value === null) return wins ? undefined : now;
  if (typeof value !== "object" || Array.isArray(value)) return wins ? value : (now ?? value);
  const isEmpty = Object.values(value).every((inner) => inner === undefined);
  return mergeKeys(now, value, wins) ?? (isEmpty ? {} : undefined);
}
