import type { Api, Entry, Member } from "./api";

export interface Change {
  readonly kind: "removed" | "required" | "retyped" | "deprecated" | "optional" | "added";
  readonly entry: Entry;
  /** Missing where the entry as a whole changed. */
  readonly member?: Member;
  /** The type before and after, if it changed. */
  readonly types?: readonly [string, string];
}

/** What a user can notice. An entry that comes or goes stands for its members, and a function for its builder. */
export function diffApis(before: Api, after: Api): Change[] {
  const changes = pairs(before.entries, after.entries, entryKey).flatMap(([old, now]): Change[] => {
    if (old === undefined) return [{ kind: "added", entry: now! }];
    if (now === undefined) return [{ kind: "removed", entry: old }];
    return [
      ...compare(old, now).map((change) => ({ ...change, entry: now })),
      ...pairs(old.members, now.members, ({ name }) => name).flatMap(([was, is]) =>
        compare(was, is).map((change) => ({ ...change, entry: now, member: (is ?? was)! })),
      ),
    ];
  });

  const implied = new Set(
    changes
      .filter(({ kind, entry }) => (kind === "added" || kind === "removed") && isFunction(entry))
      .map(({ kind, entry }) => `${kind} ${entry.module} builder ${entry.type.split(",")[0]}Builder`),
  );
  return changes.filter(({ kind, entry, member }) => member || !implied.has(`${kind} ${entryKey(entry)}`));
}

function compare(old: Member | undefined, now: Member | undefined): Pick<Change, "kind" | "types">[] {
  if (now === undefined) return [{ kind: "removed" }];
  const changes: Pick<Change, "kind" | "types">[] = [];
  if (now.required && !old?.required) changes.push({ kind: "required" });
  if (old === undefined) return [...changes, { kind: "added" }];
  if (old.required && !now.required) changes.push({ kind: "optional" });
  if (old.type !== now.type) changes.push({ kind: "retyped", types: [old.type, now.type] });
  if (now.deprecated && !old.deprecated) changes.push({ kind: "deprecated" });
  return changes;
}

function pairs<T>(
  before: readonly T[],
  after: readonly T[],
  key: (item: T) => string,
): [T | undefined, T | undefined][] {
  const [old, now] = [before, after].map((items) => new Map(items.map((item) => [key(item), item])));
  return [...new Set([...old!.keys(), ...now!.keys()])].toSorted().map((name) => [old!.get(name), now!.get(name)]);
}

const entryKey = ({ module, kind, name }: Entry): string => `${module} ${kind} ${name}`;

const isFunction = ({ kind }: Entry): boolean => kind === "resource" || kind === "invoke";
