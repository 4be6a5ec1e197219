import ts from "typescript";
import { anyKey } from "../syntax/reference";
import { baseOf, type CallGraph } from "./functions";
import { createCell, createThing, type Cell } from "./graph";

/** One thing stands for all instances of a class. Its members are stored in those of its subclasses too. */
export function traceClass(node: ts.ClassLikeDeclaration, graph: CallGraph): void {
  const { self, returns } = graph.frame(node);
  const instance = createThing("object", node);
  graph.add(self, instance);
  graph.add(returns, instance);
  graph.add(graph.of(node), createThing("function", node));
  for (const member of node.members) {
    if (!ts.isConstructorDeclaration(member)) traceMember(member, isStatic(member) ? graph.of(node) : self, graph);
    else {
      for (const parameter of member.parameters.filter((each) => ts.isParameterPropertyDeclaration(each, member)))
        graph.store(self, parameter.name.getText(), graph.of(parameter));
    }
  }

  const base = baseOf(node);
  if (base === undefined) return;
  graph.watch(graph.of(base), (thing) => {
    if (thing.kind === "unknown") graph.escape(self, base);
    if (thing.kind !== "function") return;
    graph.pour(self, graph.frame(thing.node).self);
    graph.store(graph.of(node), anyKey, thing.contents);
  });
}

/** A member of a class or of an object literal. */
export function traceMember(
  member: ts.ClassElement | ts.ObjectLiteralElementLike,
  owner: Cell,
  graph: CallGraph,
): void {
  const key = keyOfName(member.name);
  if (ts.isGetAccessor(member)) graph.store(owner, key, graph.frame(member).returns);
  else if (ts.isSetAccessor(member)) graph.enter(member, { listed: [graph.load(owner, key)] }, member, createCell());
  else if (ts.isMethodDeclaration(member)) graph.store(owner, key, graph.of(member));
  else if (ts.isShorthandPropertyAssignment(member)) graph.store(owner, key, graph.of(member.name));
  else if (ts.isSpreadAssignment(member)) graph.store(owner, anyKey, graph.load(graph.of(member.expression)));
  else if ((ts.isPropertyAssignment(member) || ts.isPropertyDeclaration(member)) && member.initializer)
    graph.store(owner, key, graph.of(member.initializer));
}

export function keyOfName(name: ts.PropertyName | ts.BindingName | undefined): string {
  return name !== undefined && "text" in name ? name.text : anyKey;
}

/** What `this` or `super` is at this node. */
export function traceThis(node: ts.Node, graph: CallGraph): Cell {
  const member = ownerOfThis(node);
  const owner = member && ts.isPropertyAssignment(member.parent) ? member.parent.parent : member?.parent;
  if (owner && ts.isObjectLiteralExpression(owner)) return graph.of(owner);
  if (!owner || !ts.isClassLike(owner)) return createCell(graph.unknown(member ?? node));
  const isConstructorCall = ts.isCallExpression(node.parent) && node.kind === ts.SyntaxKind.SuperKeyword;
  if (isConstructorCall) return graph.of(baseOf(owner) ?? node);
  return isStatic(member!) ? graph.of(owner) : graph.frame(owner).self;
}

/** The function or the class member whose `this` and `arguments` a node sees. */
export function ownerOfThis(node: ts.Node): ts.Node | undefined {
  return ts.findAncestor(
    node.parent,
    (at) => ts.isClassElement(at) || (ts.isFunctionLike(at) && !ts.isArrowFunction(at)),
  );
}

function isStatic(member: ts.Node): boolean {
  const flags = ts.getCombinedModifierFlags(member as ts.Declaration);
  return ts.isClassStaticBlockDeclaration(member) || (flags & ts.ModifierFlags.Static) !== 0;
}
