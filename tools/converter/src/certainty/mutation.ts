// The SDK reads its args some time after the call, so it sees later changes to them. Builders copy at the call.
import ts from "typescript";
import { isCollection, methodOf, outcomesOf, partsOf, writtenBy } from "../syntax/expressions";
import { anyKey, referenceOf, sharedKeys, type Reference } from "../syntax/reference";
import { haveSameRoot, initializerOf } from "../syntax/bindings";
import { contains } from "../syntax/tree";
import type { Doubt, Program } from "./doubt";

/** A write into an object or a list. */
export interface Mutation {
  readonly node: ts.Node;
  readonly object: Reference;
}

const mutator = /^(push|unshift|pop|shift|splice|sort|reverse|fill|copyWithin)$/;

export function findMutations({ nodes }: Program): Mutation[] {
  return nodes.flatMap((node) => {
    const written = [...writtenBy(node)];
    if (mutator.test(methodOf(node) ?? "")) written.push((node as ts.CallExpression).expression);
    const objects = written.flatMap((target): Reference[] => {
      const reference = referenceOf(target);
      return reference?.keys.length ? [{ ...reference, keys: reference.keys.slice(0, -1) }] : [];
    });
    if (methodOf(node) === "assign") {
      const [target] = (node as ts.CallExpression).arguments;
      objects.push(...[target && referenceOf(target)].filter((object) => object !== undefined));
    }
    return objects.map((object) => ({ node, object }));
  });
}

export function doubtMutation(
  args: ts.Expression,
  mutations: readonly Mutation[],
  program: Program,
): Doubt | undefined {
  if (mutations.length === 0) return undefined;
  for (const held of heldBy(args, program, new Set())) {
    const change = mutations.find(
      (mutation) =>
        haveSameRoot(held, mutation.object, program) &&
        sharedKeys(held, mutation.object) === held.keys.length &&
        !isBefore(mutation, args, program),
    );
    if (change === undefined) continue;
    const line = program.source.getLineAndCharacterOfPosition(change.node.getStart()).line + 1;
    return {
      node: held.root,
      reason: `line ${line} may change this value after the call, which builders would not see`,
    };
  }
  return undefined;
}

/** The objects that a value may hold without having copied them. */
function heldBy(value: ts.Expression, program: Program, seen: Set<ts.Node>): Reference[] {
  if (seen.has(value)) return [];
  seen.add(value);
  return outcomesOf(value).flatMap((node) => {
    if (isCollection(node)) return partsOf(node).flatMap((part) => heldBy(part, program, seen));
    const reference = referenceOf(node);
    if (reference === undefined) return [];
    const isSpread = ts.isSpreadElement(value.parent) || ts.isSpreadAssignment(value.parent);
    const start = reference.keys.length === 0 ? initializerOf(reference.root, program) : undefined;
    return [
      isSpread ? { ...reference, keys: [...reference.keys, anyKey] } : reference,
      ...(start ? heldBy(start, program, seen) : []),
    ];
  });
}

function isBefore({ node, object }: Mutation, args: ts.Node, program: Program): boolean {
  if (node.end > args.pos) return false;
  const declaration = program.declarationOf(object.root);
  for (let at = node.parent; at !== undefined && !(declaration && contains(at, declaration)); at = at.parent) {
    if (ts.isConstructorDeclaration(at) && contains(at, args)) return true;
    const repeats = ts.isFunctionLike(at) || ts.isIterationStatement(at, false);
    if (repeats && contains(at, args)) return false;
    if (ts.isFunctionLike(at) && !/^(forEach|map)$/.test(methodOf(at.parent) ?? "")) return false;
  }
  return true;
}
