// Which comes first: a change to a list or an object, or the call that holds it.
import ts from "typescript";
import type { ParsedFile } from "../project/parsed-file";
import type { Project } from "../project/project";
import { isCollection, methodOf, unwrap } from "../syntax/expressions";
import { referenceOf } from "../syntax/reference";
import { contains, nodesIn } from "../syntax/tree";
import { iterates } from "./calls";
import { ownerOfThis } from "./classes";
import type { CallGraph } from "./functions";
import type { Change, Thing } from "./graph";

/** The last change to a thing that one run of `region` makes. */
interface LastChange {
  readonly change: Change;
  readonly region: ts.Node;
  /** The region makes the thing too, so nothing has used it before. */
  readonly isHome: boolean;
  /** The offset in the region from which the change is over. Infinite if it may happen at any time. */
  readonly end: number;
  /** Before that, the region waits, and other code runs. */
  readonly waits: boolean;
}

const lastChanges = new WeakMap<Thing, LastChange[]>();

/** A change to a thing that may come after `use` has been evaluated. */
export function findLaterChange(thing: Thing, use: ts.Node, graph: CallGraph, project: Project): Change | undefined {
  if (!lastChanges.has(thing)) lastChanges.set(thing, lastChangesOf(thing, project));
  return lastChanges.get(thing)!.find(({ region, isHome, end, waits }) => {
    if (end === Infinity || (!isIn(region, use) && (waits || !isHome))) return true;
    return startsIn(region, use, graph).some((start) => start.end < end);
  })?.change;
}

function lastChangesOf(thing: Thing, { files }: Project): LastChange[] {
  const byRegion = new Map<ts.Node, Omit<LastChange, "waits">>();
  for (const change of thing.changes.filter(({ object }) => !isTemporary(object, thing))) {
    const source = change.node.getSourceFile();
    const home = homeOf(change, thing, files.get(source)!);
    const region = home ?? source;
    const end = endOf(change.node, region);
    const other = byRegion.get(region);
    const isHome = home !== undefined && other?.isHome !== false;
    byRegion.set(region, other && other.end >= end ? { ...other, isHome } : { change, region, isHome, end });
  }
  return [...byRegion.values()].map((last) => {
    const isBetween = (node: ts.Node): boolean => node.pos > thing.node.pos && node.end <= last.end;
    return { ...last, waits: nodesIn(last.region, ts.isFunctionLike).filter(isWait).some(isBetween) };
  });
}

/** A change in a loop is over only after the loop. */
function endOf(change: ts.Node, region: ts.Node): number {
  let { end } = change;
  for (let at = change; at !== region; at = at.parent) {
    if (ts.isClassElement(at) || (ts.isFunctionLike(at) && !runsAtOnce(at))) return Infinity;
    if (ts.isFunctionLike(at)) end = at.parent.end + 1;
    else if (ts.isIterationStatement(at, false)) end = at.end + 1;
  }
  return end;
}

/** `[...ids].sort()`, or `Object.assign({}, tags)`. */
function isTemporary(object: ts.Expression, thing: Thing): boolean {
  const node = unwrap(object);
  if (node === thing.node) return true;
  const isSorted = /^(sort|reverse|fill)$/.test(methodOf(node) ?? "");
  return isSorted && isTemporary(((node as ts.CallExpression).expression as ts.AccessExpression).expression, thing);
}

/** The code around a change that makes the thing anew each time it runs, and then changes only that one. */
function homeOf({ node, object }: Change, thing: Thing, file: ParsedFile): ts.Node | undefined {
  const root = referenceOf(object)?.root;
  if (root === undefined || thing.node.getSourceFile() !== file.source) return undefined;
  if (!ts.isIdentifier(root)) {
    const owner = ownerOfThis(root);
    const isOwn = owner && ts.isConstructorDeclaration(owner) && contains(owner.parent, thing.node);
    const isShared = ts.findAncestor(thing.node, (at) => ts.canHaveModifiers(at) && /^static\b/.test(at.getText()));
    return isOwn && !isShared ? owner : undefined;
  }

  const declaration = file.declarationOf(root);
  if (declaration && ts.isParameter(declaration)) {
    const call = declaration.parent.parent;
    const isSeed =
      methodOf(call)?.startsWith("reduce") && unwrap((call as ts.CallExpression).arguments.at(-1)!) === thing.node;
    return isSeed ? call : undefined;
  }
  if (!declaration || !ts.isVariableDeclaration(declaration) || !declaration.initializer) return undefined;
  const block = declaration.parent.parent.parent;
  const isMadeHere = contains(isCollection(unwrap(declaration.initializer)) ? block : declaration, thing.node);
  return isMadeHere && contains(block, node) ? block : undefined;
}

/** Where a region evaluates `use`: that node itself, or the calls that may lead to it. */
function startsIn(region: ts.Node, use: ts.Node, graph: CallGraph): ts.Node[] {
  const starts: ts.Node[] = [];
  const found = new Set([use]);
  for (const node of found) {
    const owner = ts.findAncestor(node.parent, (at) => ts.isFunctionLike(at) || ts.isClassLike(at));
    const callers = owner ? graph.frame(owner).callers : new Set<ts.Node>();
    const waitsForCall = callers.size > 0 && owner !== region && isIn(region, owner!);
    if (isIn(region, node) && !waitsForCall) starts.push(node);
    for (const caller of callers) found.add(caller);
  }
  return starts;
}

function isIn(region: ts.Node, node: ts.Node): boolean {
  return ts.findAncestor(node, (at) => at === region) !== undefined;
}

function runsAtOnce(callback: ts.SignatureDeclaration): boolean {
  const isAsync = (ts.getCombinedModifierFlags(callback) & ts.ModifierFlags.Async) !== 0;
  return !isAsync && iterates.test(methodOf(callback.parent) ?? "");
}

function isWait(node: ts.Node): boolean {
  return ts.isAwaitExpression(node) || ts.isYieldExpression(node);
}
