// Takes the same required field out of a program and out of its builder form, whichever form the converter chose.
import type { Conversion } from "@pulumi-builders/converter";
import { blockShape, fieldsToSet, type Sdk, type ValueType } from "@pulumi-builders/generator";
import ts from "typescript";
import type { Random } from "./random";

export interface Omission {
  /** `spec.template.spec.containers.0.name` */
  readonly field: string;
  readonly original: string;
  readonly converted: string;
}

/** A field's name in a literal and on a builder, or an item's index. */
type Step = { readonly name: string; readonly property: string } | number;

/** Nothing if no converted call sets a required field. A constant is not one: builders fill it in. */
export function omitRequiredField(
  source: ts.SourceFile,
  { code, calls, offsets }: Pick<Conversion, "code" | "calls" | "offsets">,
  sdk: Sdk,
  random: Pick<Random, "pick">,
): Omission | undefined {
  const originals = callsIn(source);
  const candidates = calls.flatMap(({ offset, args: shape }) => {
    const call = originals.get(offset)!;
    const index = ts.isNewExpression(call) ? 1 : 0;
    const args = call.arguments![index];
    const paths = shape && args ? requiredIn(args, { kind: "object", shape, input: false }, sdk) : [];
    return paths.map((path) => ({ offset, index, args: args!, path }));
  });
  if (candidates.length === 0) return undefined;

  const { offset, index, args, path } = random.pick(candidates);
  const result = ts.createSourceFile("converted.ts", code, ts.ScriptTarget.Latest, true);
  const builderArgs = callsIn(result).get(offsets.get(offset)!)!.arguments![index]!;
  const field = path.map((step) => (typeof step === "number" ? step : step.name)).join(".");
  const without = (from: ts.Expression): string => {
    const cuts = findInValue(from, path).toSorted((a, b) => b.pos - a.pos);
    if (cuts.length === 0) throw new Error(`${field} is not in ${from.getText()}`);
    return cuts.reduce((text, { pos, end }) => text.slice(0, pos) + text.slice(end), from.getSourceFile().text);
  };
  return { field, original: without(args), converted: without(builderArgs) };
}

/** By where they start. Of `a().b()`, the inner one. */
function callsIn(source: ts.SourceFile): Map<number, ts.CallExpression | ts.NewExpression> {
  const calls = new Map<number, ts.CallExpression | ts.NewExpression>();
  const visit = (node: ts.Node): void => {
    if (ts.isCallOrNewExpression(node)) calls.set(node.getStart(), node);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return calls;
}

function requiredIn(value: ts.Expression, type: ValueType, sdk: Sdk): Step[][] {
  const below = (step: Step, node: ts.Expression, of: ValueType): Step[][] =>
    requiredIn(node, of, sdk).map((path) => [step, ...path]);
  if (type.kind === "list" && ts.isArrayLiteralExpression(value))
    return value.elements.flatMap((item, index) => below(index, item, type.item));
  const id = blockShape(type);
  if (id === undefined || !ts.isObjectLiteralExpression(value)) return [];
  const shape = sdk.shapes.get(id)!;
  return value.properties.flatMap((member) => {
    const field = shape.fields.find(({ name }) => name === nameOf(member));
    if (field === undefined) return [];
    const inner = ts.isPropertyAssignment(member) ? below(field, member.initializer, field.type) : [];
    return fieldsToSet(shape).includes(field) ? [[field], ...inner] : inner;
  });
}

/** The text that sets the field at `path` of a literal or a block. */
function findInValue(value: ts.Expression, path: readonly Step[]): ts.TextRange[] {
  const [step, ...rest] = path;
  if (typeof step === "number") return findInValue((value as ts.ArrayLiteralExpression).elements[step]!, rest);
  if (ts.isArrowFunction(value)) {
    const { body } = value;
    const all = ts.isBlock(body) ? body.statements.map((line) => (line as ts.ExpressionStatement).expression) : [body];
    return all.flatMap((expression) => findInChain(expression, path));
  }
  const { properties } = value as ts.ObjectLiteralExpression;
  const index = properties.findIndex((member) => nameOf(member) === step!.name);
  if (rest.length > 0) return findInValue((properties[index] as ts.PropertyAssignment).initializer, rest);
  return [{ pos: properties[index]!.pos, end: properties[index + 1]?.pos ?? properties.end }];
}

function findInChain(call: ts.Expression, path: readonly Step[]): ts.TextRange[] {
  if (!ts.isCallExpression(call)) return [];
  const properties: string[] = [];
  let start: ts.Expression = call.expression;
  for (; ts.isPropertyAccessExpression(start) || ts.isElementAccessExpression(start); start = start.expression) {
    properties.unshift(
      (ts.isPropertyAccessExpression(start) ? start.name : (start.argumentExpression as ts.StringLiteral)).text,
    );
  }
  const leadsThere = path
    .slice(0, properties.length)
    .every((step, index) => typeof step !== "number" && step.property === properties[index]);
  if (!leadsThere) return findInChain(start, path);

  const rest = path.slice(properties.length);
  if (rest.length === 0) return [{ pos: start.end, end: call.end }];
  const [step, ...inner] = rest;
  const isVarargs = typeof step === "number" && !ts.isArrayLiteralExpression(call.arguments[0]!);
  return isVarargs ? findInValue(call.arguments[step]!, inner) : findInValue(call.arguments[0]!, rest);
}

function nameOf({ name }: ts.ObjectLiteralElementLike): string | undefined {
  return name && "text" in name ? name.text : undefined;
}
