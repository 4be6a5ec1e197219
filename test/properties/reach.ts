// Which fields a step may remove from, or lift, going by the docs and not by the model. A path here has no indexes.
import { isRecord, plain, Source } from "./sources";
import type { Step } from "./steps";
import { thingType, typeAt, type Type } from "./thing";

type Path = string[];

/** A step with the whole path and the type of its place. It is `guarded` if a test decides whether it applies. */
interface Placed extends Step {
  type: Type;
  guarded: boolean;
}

function placed(steps: Step[], outer: Path = [], outerType: Type = thingType, guarded = false): Placed[] {
  return steps.flatMap((step) => {
    const path = [...outer, ...step.path];
    const type = step.path.reduce(typeAt, outerType);
    const inner = step.kind === "upsertKey" ? [...path, step.value] : path;
    const nested = placed(step.steps ?? [], inner, "of" in type ? type.of : type, guarded || step.test !== undefined);
    return [{ ...step, path, type, guarded }, ...nested];
  });
}

/** Where partial args stop merging, and give a whole value. */
function ends(value: any, path: Path, type: Type, kind: Step["kind"]): Path[] {
  if (value === undefined) return [];
  if (kind === "$merge" && type.kind === "items" && type.keyed && Array.isArray(value)) {
    return value.flatMap((item) => ends(item, path, type.of, kind));
  }
  if (!isRecord(value) || "$patch" in value || type.kind === "choice") return [path];
  return Object.entries(value).flatMap(([key, inner]) => ends(inner, [...path, key], typeAt(type, key), kind));
}

const entryPaths = (path: Path, keys: string[]) => keys.map((key) => [...path, key]);

export function removedBy(steps: Step[]): Path[] {
  return placed(plain(steps)).flatMap(({ kind, path, type, value, change }): Path[] => {
    if (kind === "$use" || kind === "$merge") return ends(value, path, type, kind);
    if (kind === "addEntries") return entryPaths(path, Object.keys(value));
    if (kind === "removeKeys") return entryPaths(path, value);
    return kind === "set" || kind === "removeWhere" || (kind === "$update" && !change) ? [path] : [];
  });
}

/** Whether an item, or the name that it is told by, is an Input. */
export function hasInputKey(data: unknown): boolean {
  if (data instanceof Source) return "name" in Object(plain(data)) || hasInputKey(data.value);
  if (isRecord(data) && data["name"] instanceof Source) return true;
  return (isRecord(data) || Array.isArray(data)) && Object.values(data).some(hasInputKey);
}

export function liftedBy(steps: Step[], keysWait: boolean): Path[] {
  return placed(steps).flatMap(({ kind, path, type, value, where, test, guarded }): Path[] => {
    const ifSo = (lifts: boolean) => (lifts ? [path] : []);
    switch (kind) {
      case "$check":
      case "$when":
      case "$ifSet":
      case "block":
      case "upsertKey":
        return [];
      case "$use":
      case "$defaults":
      case "$merge":
        return ends(value, path, type, keysWait || guarded ? "$use" : kind);
      case "addEntries":
        return value instanceof Source ? [path] : entryPaths(path, Object.keys(value));
      case "removeKeys":
        return entryPaths(path, value);
      case "add":
      case "addFirst":
      case "addAll":
        return ifSo(guarded || value instanceof Source);
      case "each":
        return ifSo(where !== undefined && keysWait);
      case "edit":
      case "upsert":
        return ifSo(guarded || (where !== undefined && keysWait));
      case "addBefore":
      case "removeWhere":
        return ifSo(guarded || keysWait || test !== undefined);
      default:
        return [path];
    }
  });
}

export const isUnder = (path: Path, others: Path[]): boolean =>
  others.some((other) => other.filter((key) => key !== "$json").every((key, index) => key === path[index]));
