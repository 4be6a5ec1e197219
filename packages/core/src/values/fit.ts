// Whether a value is of a kind that its place takes: an object, a list or a scalar.
import type { Place } from "../schema/place";
import { membersOf, type FieldType } from "../schema/shape";
import { describe, isDictionary } from "./kinds";

type Kind = "an object" | "a list" | "a scalar";

function kindsOf({ kind }: FieldType): readonly Kind[] {
  if (kind === "object" || kind === "map") return ["an object"];
  if (kind === "list") return ["a list"];
  return kind === "scalar" || kind === "constant" ? ["a scalar"] : ["an object", "a list", "a scalar"];
}

/** What is wrong with the kind of a plain value that is set, if anything. */
export function misfit(value: unknown, { type }: Place): string | undefined {
  const kinds = [...new Set(membersOf(type).flatMap(kindsOf))];
  const kind = Array.isArray(value) ? "a list" : isDictionary(value) ? "an object" : "a scalar";
  return kinds.includes(kind) ? undefined : `takes ${kinds.join(" or ")}, but got ${describe(value)}.`;
}

/** In a document, such as a policy, a lone object where a list of them belongs is a list of one. */
export function takesLoneObject({ type, document }: Place): boolean {
  return document !== undefined && type.kind === "list" && membersOf(type.item).some(({ kind }) => kind === "object");
}
