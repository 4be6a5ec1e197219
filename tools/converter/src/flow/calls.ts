import ts from "typescript";
import { unwrap } from "../syntax/expressions";
import { anyKey, isAccess, keyRead } from "../syntax/reference";
import { isPackage, type Arguments, type Callable, type CallGraph } from "./functions";
import { createCell, createThing, type Cell } from "./graph";

type Call = ts.CallExpression | ts.NewExpression;

// What the language's own methods and functions do with lists and objects, by their names.
const changesReceiver = /^(push|unshift|pop|shift|splice|sort|reverse|fill|copyWithin)$/;
const changesFirst = /^(assign|definePropert(y|ies)|deleteProperty|setPrototypeOf)$/;
const keepsArguments = /^(push|unshift|splice|fill|set|add)$/;
const givesReceiver = /^(sort|reverse|fill|copyWithin|set|add|catch|finally|valueOf)$/;
const givesFirst = /^(assign|definePropert(y|ies)|freeze|seal|preventExtensions|create|resolve|Proxy)$/;
const givesItem = /^(at|find|findLast|pop|shift|get|race|any|reduce|reduceRight)$/;
const copies =
  /^(filter|slice|splice|concat|flat|to(Sorted|Reversed|Spliced)|with|keys|values|entries|fromEntries|from|of|all|allSettled|groupBy|next|Array|(Weak)?(Map|Set))$/;
const maps = /^(map|flatMap|from)$/;
const continues = /^(apply|then|catch)$/;
/** These call their callback before they return. */
export const iterates =
  /^(forEach|map|flatMap|filter|find(Last)?(Index)?|some|every|reduce(Right)?|sort|toSorted|from|groupBy)$/;
/** On a value from unknown code, these names still mean the language's own methods. */
const wellKnown = [changesReceiver, copies, continues, iterates, /^(at|join|split|includes|indexOf)$/];

export function traceCall(node: Call, graph: CallGraph): void {
  const callee = unwrap(node.expression);
  const args = argumentsOf(node, graph);
  const result = graph.of(node);
  const name = isAccess(callee) ? keyRead(callee) : ts.isIdentifier(callee) ? callee.text : "";
  const isWellKnown = isAccess(callee) && wellKnown.some((names) => names.test(name));
  const made = createCell(createThing("made", node));
  // A string is not traced, but its methods make lists too.
  if (isAccess(callee)) graph.pour(made, result);

  let isTraced = false;
  const builtIn = (): void => {
    if (!isTraced) traceBuiltIn(node, name, args, made, graph);
    isTraced = true;
  };
  graph.watch(graph.of(node.expression), (thing) => {
    if (thing.kind === "function") graph.enter(thing.node as Callable, args, node, result);
    else if (thing.kind === "unknown" && (isPackage(thing) || !isWellKnown)) graph.callUnknown(args, node, result);
    // A function that a library handed out, such as a Promise's `resolve`.
    else if (thing.kind === "made" && ts.isIdentifier(callee) && ts.isCallExpression(node) && isCallback(thing.node))
      graph.callUnknown(args, node, result);
    else if (thing.kind !== "list" && thing.kind !== "object") builtIn();
  });
  if (!isAccess(callee)) return;
  // A Promise of a string is not traced, but what its callback returns is.
  if (continues.test(name)) builtIn();
  // `Array.prototype.push.apply(list, items)`
  const borrowed = unwrap(callee.expression);
  const isIndirect = /^(call|apply|bind)$/.test(name);
  if (
    isIndirect &&
    isAccess(borrowed) &&
    [changesReceiver, changesFirst].some((names) => names.test(keyRead(borrowed)))
  )
    graph.callUnknown(args, node, result);
  graph.watch(graph.of(callee.expression), (thing) => {
    if (thing.kind === "list") builtIn();
    if (thing.kind === "function" && isIndirect)
      graph.callUnknown({ listed: [createCell(thing), graph.everyArgument(args)] }, node, result);
  });
}

function isCallback(maker: ts.Node): boolean {
  return ts.isCallOrNewExpression(maker) && (maker.arguments ?? []).some((argument) => ts.isFunctionLike(argument));
}

function argumentsOf(node: Call, graph: CallGraph): Arguments {
  const all = [...(node.arguments ?? [])];
  const cells = all.map((argument) => graph.of(argument));
  const spread = all.findIndex(ts.isSpreadElement);
  return spread === -1
    ? { listed: cells }
    : { listed: cells.slice(0, spread), rest: graph.join(...cells.slice(spread)) };
}

/** A call of a library that we trust: it keeps and changes nothing, unless its name is listed above. */
function traceBuiltIn(node: Call, name: string, args: Arguments, made: Cell, graph: CallGraph): void {
  const callee = unwrap(node.expression);
  const result = graph.of(node);
  graph.pour(made, result);
  const object = isAccess(callee) ? callee.expression : undefined;
  // `Object.values(map)` gives nothing of `Object`.
  const receiver = createCell();
  if (object) graph.watch(graph.of(object), (thing) => thing.kind !== "library" && graph.add(receiver, thing));
  const given = graph.everyArgument(args);
  const [first] = node.arguments ?? [];
  const isStatic = object === undefined || /^(Object|Reflect|Array|Promise|Map)$/.test(object.getText());
  const items = graph.load(isStatic ? given : receiver);

  if (object && changesReceiver.test(name)) graph.change(object, node);
  if (first && isStatic && (changesFirst.test(name) || name === "set")) {
    const values = graph.everyArgument({ ...args, listed: args.listed.slice(1) });
    graph.change(first, node);
    graph.store(graph.of(first), anyKey, name === "set" ? values : graph.load(values));
  }
  if (keepsArguments.test(name)) graph.store(receiver, anyKey, given);
  if (givesReceiver.test(name)) graph.pour(receiver, result);
  if (first && givesFirst.test(name)) graph.pour(graph.of(first), result);
  if (givesItem.test(name)) graph.pour(items, result);
  if (copies.test(name)) {
    const held = graph.join(items, graph.load(items));
    graph.store(
      made,
      anyKey,
      /^(concat|with|toSpliced|of|Array)$/.test(name) ? graph.join(held, given, graph.load(given)) : held,
    );
  }

  const returned = createCell();
  const isReduce = name.startsWith("reduce");
  let listed = [made, made, made];
  if (isReduce) listed = [graph.join(args.listed[1] ?? items, returned), items, createCell(), receiver];
  else if (iterates.test(name)) listed = [items, items, receiver];
  else if (continues.test(name)) listed = [receiver];
  graph.watch(given, (thing) => {
    if (thing.kind === "function") graph.enter(thing.node as Callable, { listed }, node, returned);
  });
  // A Promise or an Output is taken for its value.
  if (continues.test(name) || isReduce) graph.pour(isReduce ? listed[0]! : returned, result);
  if (maps.test(name))
    graph.store(made, anyKey, name === "flatMap" ? graph.join(returned, graph.load(returned)) : returned);
}
