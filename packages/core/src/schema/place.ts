import { closest } from "fastest-levenshtein";
import { BuilderError } from "../error";
import { formatPath, wildcard, type PathKey } from "./path-syntax";
import { childType, type FieldType } from "./shape";

/** The user's call that is being served: a resource, an invoke, an args function or a transform. */
export interface Subject {
  /** How errors name it. */
  readonly label: string;
  /** The resource's name, which errors give after the label. */
  readonly name?: string;
  /** The function that the user called. */
  readonly entry: (...args: never[]) => unknown;
  readonly checksRequired: boolean;
  /** Kept once work is put off, because a later error has no user code on its stack. */
  callSite?: { stack?: string };
}

/** A position in the subject's args, and the type that the SDK wants there. */
export interface Place {
  readonly subject: Subject;
  readonly type: FieldType;
  readonly parent: Place | undefined;
  readonly key: PathKey;
  readonly depth: number;
}

export function rootPlace(subject: Subject, type: FieldType): Place {
  return { subject, type, parent: undefined, key: "", depth: 0 };
}

export function childPlace(
  parent: Place,
  key: PathKey,
  type: FieldType = childType(parent.type, key === wildcard ? 0 : key),
): Place {
  return { subject: parent.subject, type, parent, key, depth: parent.depth + 1 };
}

export function pathOf(place: Place): string {
  const keys: PathKey[] = [];
  for (let at = place; at.parent !== undefined; at = at.parent) keys.push(at.key);
  return formatPath(keys.toReversed());
}

/** Remembers where the user called from. Only the first call, made while the user's is running, counts. */
export function keepCallSite(subject: Subject): void {
  if (subject.callSite !== undefined) return;
  subject.callSite = {};
  Error.captureStackTrace(subject.callSite, subject.entry);
}

export function subjectError(subject: Subject, problem: string): BuilderError {
  const message = `${subject.label}${subject.name === undefined ? "" : ` "${subject.name}"`}: ${problem}`;
  const frames = subject.callSite?.stack?.split("\n").slice(1) ?? [];
  if (frames[0] === undefined) return new BuilderError(message);
  const error = new BuilderError(`${message}\nCalled ${frames[0].trim()}`);
  error.stack = [`${error.name}: ${message}`, ...frames].join("\n");
  return error;
}

/** An error about one place. `problem` never quotes a value, which could be a secret. */
export function errorAt(place: Place, problem: string): BuilderError {
  return subjectError(place.subject, place.parent ? `${pathOf(place)}: ${problem}` : problem);
}

export function unknownNameError(place: Place, name: string, known: Iterable<string>): BuilderError {
  const names = [...known];
  const hint = names.length > 0 ? ` Did you mean "${closest(name, names)}"?` : "";
  return errorAt(place, `there is no "${name}" here.${hint}`);
}
