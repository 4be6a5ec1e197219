// The SDK reads its args some time after the call, so it sees later changes to them. Builders copy at the call.
import { membersOf, type Sdk, type ValueType } from "@pulumi-builders/generator";
import ts from "typescript";
import type { CallGraph } from "../flow/functions";
import { isOpaque, type Thing } from "../flow/graph";
import { findLaterChange } from "../flow/order";
import { flowOf } from "../flow/trace";
import type { Project } from "../project/project";
import { isCollection, keyOf, outcomesOf, valueOf } from "../syntax/expressions";
import { anyKey } from "../syntax/reference";
import type { Doubt } from "./doubt";
import { mayBeCollection } from "./types";

/** A list or an object that the args hold, and that is not written in them. */
interface Held {
  readonly node: ts.Expression;
  readonly type: ValueType;
  /** Only what is inside it is held. */
  readonly isSpread: boolean;
}

export function doubtMutation(args: ts.Expression, type: ValueType, sdk: Sdk, project: Project): Doubt | undefined {
  for (const held of heldBy(args, type, sdk)) {
    if (!mayBeCollection(held.node, project.files.get(args.getSourceFile())!)) continue;
    const { node } = held;
    const graph = flowOf(project);
    for (const thing of thingsIn(held, sdk, graph)) {
      const change = findLaterChange(thing, node, graph, project);
      if (change)
        return { node, cause: change.node, reason: "this may change after the call, which builders would not see" };
      if (thing.escape)
        return { node, cause: thing.escape, reason: "code that can't be followed may change this after the call" };
    }
  }
  return undefined;
}

function heldBy(value: ts.Expression, type: ValueType, sdk: Sdk, isSpread = false): Held[] {
  if (!holdsCollections(type)) return [];
  const inside = (part: ts.Expression, key: string): Held[] =>
    typesAt(type, key, sdk).flatMap((inner) => heldBy(part, inner, sdk));
  return outcomesOf(value).flatMap((node): Held[] => {
    if (!isCollection(node)) return [{ node, type, isSpread }];
    if (ts.isArrayLiteralExpression(node)) {
      return node.elements.flatMap((item) =>
        ts.isSpreadElement(item) ? heldBy(item.expression, type, sdk, true) : inside(item, anyKey),
      );
    }
    return node.properties.flatMap((member) => {
      if (ts.isSpreadAssignment(member)) return heldBy(member.expression, type, sdk, true);
      const part = valueOf(member);
      return part ? inside(part, keyOf(member) ?? anyKey) : [];
    });
  });
}

/** As deep as the SDK's type goes. */
function thingsIn({ node, type, isSpread }: Held, sdk: Sdk, graph: CallGraph): Set<Thing> {
  const found = new Set<Thing>();
  const seen = new Map<ValueType, Set<Thing>>();
  const visit = (thing: Thing, as: ValueType, isCopied = false): void => {
    if (!seen.has(as)) seen.set(as, new Set());
    if (!holdsCollections(as) || seen.get(as)!.has(thing) || thing.kind === "function") return;
    if (!isCopied) {
      seen.get(as)!.add(thing);
      found.add(thing);
    }
    if (isOpaque(thing) && typesAt(as, anyKey, sdk).some(holdsCollections)) found.add(thing);
    for (const [key, { things }] of thing.fields) {
      for (const inner of typesAt(as, key, sdk)) for (const child of things) visit(child, inner);
    }
  };
  for (const thing of graph.of(node).things) visit(thing, type, isSpread);
  return found;
}

const anything: ValueType = { kind: "any", input: true };

function typesAt(type: ValueType, key: string, sdk: Sdk): ValueType[] {
  return membersOf(type).flatMap((member) => {
    if (member.kind === "list" || member.kind === "map") return member.item;
    if (member.kind !== "object") return holdsCollections(member) ? anything : [];
    const { fields, open } = sdk.shapes.get(member.shape)!;
    const types = fields.filter(({ name }) => key === anyKey || name === key).map((field) => field.type);
    return open || types.length === 0 ? [...types, anything] : types;
  });
}

function holdsCollections(type: ValueType): boolean {
  return membersOf(type).some((member) =>
    member.kind === "named" ? member.of === "foreign" : !["scalar", "constant", "enum"].includes(member.kind),
  );
}
