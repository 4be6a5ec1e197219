// Says for each node of the project where its value comes from and where it goes.
import ts from "typescript";
import type { ParsedFile } from "../project/parsed-file";
import { oncePerProject } from "../project/project";
import { isAssignment, isLogical, unwrap, valueOf, writtenBy } from "../syntax/expressions";
import { anyKey, isAccess, isVariable, keyRead } from "../syntax/reference";
import { functionOf } from "../syntax/tree";
import { traceCall } from "./calls";
import { keyOfName, ownerOfThis, traceClass, traceMember, traceThis } from "./classes";
import { CallGraph } from "./functions";
import { createCell, createThing, type Cell } from "./graph";
import { traceModules, type Modules } from "./modules";

interface Tracer {
  readonly graph: CallGraph;
  readonly modules: Modules;
  readonly file: ParsedFile;
}

const leastSteps = 500_000;
const stepsPerNode = 10;

export const flowOf = oncePerProject((project): CallGraph => {
  const files = [...project.files.values()];
  const graph = new CallGraph(files.reduce((steps, { nodes }) => steps + stepsPerNode * nodes.length, leastSteps));
  const modules = traceModules(project, graph);
  for (const file of files) {
    const tracer = { graph, modules, file };
    for (const node of file.nodes) {
      const value = valueAt(node, tracer);
      if (value) graph.pour(value, graph.of(node));
      traceEffects(node, tracer);
    }
  }
  graph.solve();

  // What nothing in the project calls is called from elsewhere.
  for (const node of files.flatMap(({ nodes }) => nodes)) {
    if (!ts.isParameter(node) || graph.frame(node.parent).callers.size > 0) continue;
    graph.add(graph.of(node), graph.unknown(node));
  }
  graph.solve();
  return graph;
});

function valueAt(node: ts.Node, tracer: Tracer): Cell | undefined {
  const { graph, modules } = tracer;
  const { SyntaxKind } = ts;
  if (ts.isIdentifier(node)) return isVariable(node) ? variable(node, tracer) : undefined;
  if (isAccess(node)) return graph.load(graph.of(node.expression), keyRead(node));
  if (ts.isQualifiedName(node)) return graph.load(graph.of(node.left), node.right.text);
  if (node.kind === SyntaxKind.ThisKeyword || node.kind === SyntaxKind.SuperKeyword) return traceThis(node, graph);
  if (ts.isConditionalExpression(node)) return graph.join(graph.of(node.whenTrue), graph.of(node.whenFalse));
  if (ts.isBinaryExpression(node)) {
    if (isLogical(node) || isAssignment(node)) return graph.join(graph.of(node.left), graph.of(node.right));
    return (node as ts.BinaryExpression).operatorToken.kind === SyntaxKind.CommaToken
      ? graph.of((node as ts.BinaryExpression).right)
      : undefined;
  }
  if (ts.isAwaitExpression(node)) return graph.of(node.expression);
  if (ts.isSpreadElement(node)) return graph.load(graph.of(node.expression));
  if (ts.isExternalModuleReference(node)) return modules.imported(node.expression);
  if (isImportCall(node)) return modules.imported(node.arguments[0]!);
  if (ts.isFunctionDeclaration(node) && isAmbient(node)) return createCell(graph.unknown(node));
  if (ts.isFunctionLike(node)) return createCell(createThing("function", node));
  if (ts.isModuleDeclaration(node)) return createCell(createThing("object", node));
  if (ts.isArrayLiteralExpression(node)) {
    const list = createCell(createThing("list", node));
    for (const item of node.elements) graph.store(list, anyKey, graph.of(item));
    return list;
  }
  if (ts.isObjectLiteralExpression(node)) {
    const object = createCell(createThing("object", node));
    for (const member of node.properties) traceMember(member, object, graph);
    return object;
  }
  return ts.isExpression(node) && unwrap(node) !== node ? graph.of(unwrap(node)) : undefined;
}

function traceEffects(node: ts.Node, tracer: Tracer): void {
  const { graph, modules } = tracer;
  for (const written of writtenBy(node).map(unwrap).filter(isAccess)) graph.change(written.expression, node);

  if (ts.isCallOrNewExpression(node) && !isImportCall(node)) traceCall(node, graph);
  else if (ts.isTaggedTemplateExpression(node)) {
    const spans = ts.isTemplateExpression(node.template) ? node.template.templateSpans : [];
    const listed = [createCell(), ...spans.map(({ expression }) => graph.of(expression))];
    graph.call(graph.of(node.tag), { listed }, node, graph.of(node));
  } else if (isAssignment(node)) assign(node.left, graph.of(node.right), tracer);
  else if (ts.isReturnStatement(node) && node.expression) {
    graph.pour(graph.of(node.expression), graph.frame(functionOf(node)).returns);
  } else if (ts.isArrowFunction(node)) graph.pour(graph.of(node.body), graph.frame(node).returns);
  else if ((ts.isYieldExpression(node) || ts.isThrowStatement(node)) && node.expression) {
    graph.escape(graph.of(node.expression), node);
  } else if (ts.isForOfStatement(node)) {
    const { initializer } = node;
    const items = graph.load(graph.of(node.expression));
    assign(ts.isVariableDeclarationList(initializer) ? initializer.declarations[0]!.name : initializer, items, tracer);
  } else if (ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node)) declare(node, tracer);
  else if (ts.isImportEqualsDeclaration(node)) assign(node.name, graph.of(node.moduleReference), tracer);
  else if (ts.isImportDeclaration(node) && node.importClause) {
    const module = modules.imported(node.moduleSpecifier);
    const { name, namedBindings } = node.importClause;
    if (name) assign(name, graph.join(module, graph.load(module, "default")), tracer);
    if (namedBindings && ts.isNamespaceImport(namedBindings)) assign(namedBindings.name, module, tracer);
    else {
      for (const { name: local, propertyName = local } of namedBindings?.elements ?? [])
        assign(local, graph.load(module, propertyName.text), tracer);
    }
  }

  if (ts.isClassLike(node)) traceClass(node, graph);
  const isNamed =
    ts.isClassLike(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isFunctionExpression(node) ||
    ts.isModuleDeclaration(node);
  if (isNamed && node.name) assign(node.name, graph.of(node), tracer);
}

function declare(node: ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement, tracer: Tracer): void {
  const { graph } = tracer;
  const value = graph.of(node);
  if (node.initializer) graph.pour(graph.of(node.initializer), value);
  if (isAmbient(node)) graph.add(value, createThing("made", node));
  if (ts.isParameter(node) && node.dotDotDotToken) graph.add(value, graph.frame(node.parent).all);
  assign(node.name, value, tracer);
}

/** Gives a value to a variable, a property, or the parts of a pattern. */
function assign(place: ts.Node, value: Cell, tracer: Tracer): void {
  const { graph } = tracer;
  const node = ts.isExpression(place) ? unwrap(place) : place;
  if (ts.isIdentifier(node)) graph.pour(value, variable(node, tracer));
  else if (isAccess(node)) graph.store(graph.of(node.expression), keyRead(node), value);
  else if (isAssignment(node)) assign(node.left, value, tracer);
  else if (ts.isObjectLiteralExpression(node)) {
    for (const member of node.properties) {
      if (ts.isSpreadAssignment(member)) assign(member.expression, restOf(value, member, graph), tracer);
      else assign(valueOf(member) ?? member, graph.load(value, keyOfName(member.name)), tracer);
    }
  } else if (ts.isArrayLiteralExpression(node)) {
    for (const item of node.elements) {
      if (ts.isSpreadElement(item)) assign(item.expression, restOf(value, item, graph), tracer);
      else assign(item, graph.load(value), tracer);
    }
  } else if (ts.isObjectBindingPattern(node) || ts.isArrayBindingPattern(node)) {
    for (const element of [...node.elements].filter(ts.isBindingElement)) {
      const key = ts.isObjectBindingPattern(node) ? keyOfName(element.propertyName ?? element.name) : anyKey;
      graph.pour(element.dotDotDotToken ? restOf(value, element, graph) : graph.load(value, key), graph.of(element));
    }
  }
}

function restOf(value: Cell, node: ts.Node, graph: CallGraph): Cell {
  const rest = createCell(createThing("made", node));
  graph.store(rest, anyKey, graph.load(value));
  return rest;
}

function variable(name: ts.Identifier, { graph, modules, file }: Tracer): Cell {
  const declaration = file.declarationOf(name);
  if (declaration) return graph.of(declaration);
  const owner = name.text === "arguments" ? ownerOfThis(name) : undefined;
  return owner ? createCell(graph.frame(owner).all) : modules.global(name);
}

function isAmbient(node: ts.Declaration): boolean {
  return (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient) !== 0;
}

function isImportCall(node: ts.Node): node is ts.CallExpression & { readonly isImport: true } {
  if (!ts.isCallExpression(node) || node.arguments.length === 0) return false;
  const callee = node.expression;
  return callee.kind === ts.SyntaxKind.ImportKeyword || (ts.isIdentifier(callee) && callee.text === "require");
}
