import ts from "typescript";

const { SyntaxKind } = ts;

/** Without the parentheses and casts around it, which change nothing at run time. */
export function unwrap(node: ts.Expression): ts.Expression {
  const wraps =
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node);
  return wraps ? unwrap(node.expression) : node;
}

/** The expressions whose value a conditional, `??`, `||` or `&&` may have. */
export function outcomesOf(expression: ts.Expression): ts.Expression[] {
  const node = unwrap(expression);
  if (ts.isConditionalExpression(node)) return [...outcomesOf(node.whenTrue), ...outcomesOf(node.whenFalse)];
  return isLogical(node) ? [...outcomesOf(node.left), ...outcomesOf(node.right)] : [node];
}

export function isLogical(node: ts.Node): node is ts.BinaryExpression {
  return isFallback(node) || hasOperator(node, SyntaxKind.AmpersandAmpersandToken);
}

export function isFallback(node: ts.Node): node is ts.BinaryExpression {
  return hasOperator(node, SyntaxKind.QuestionQuestionToken) || hasOperator(node, SyntaxKind.BarBarToken);
}

export function hasOperator(node: ts.Node, operator: ts.BinaryOperator): boolean {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === operator;
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= SyntaxKind.FirstAssignment && kind <= SyntaxKind.LastAssignment;
}

/** The variables and properties that this node itself writes to. */
export function writtenBy(node: ts.Node): ts.Expression[] {
  if (isAssignment(node)) return writtenInPattern(node.left);
  if (ts.isDeleteExpression(node)) return [node.expression];
  if (ts.isForOfStatement(node) || ts.isForInStatement(node)) {
    return ts.isVariableDeclarationList(node.initializer) ? [] : writtenInPattern(node.initializer);
  }
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return [];
  const counts = node.operator === SyntaxKind.PlusPlusToken || node.operator === SyntaxKind.MinusMinusToken;
  return counts ? [node.operand] : [];
}

function writtenInPattern(pattern: ts.Expression): ts.Expression[] {
  const node = unwrap(pattern);
  if (isAssignment(node)) return writtenInPattern(node.left);
  return isCollection(node) ? partsOf(node).flatMap(writtenInPattern) : [node];
}

export function isCollection(node: ts.Node): node is ts.ObjectLiteralExpression | ts.ArrayLiteralExpression {
  return ts.isObjectLiteralExpression(node) || ts.isArrayLiteralExpression(node);
}

/** A literal's values or items, and what it spreads. */
export function partsOf(node: ts.ObjectLiteralExpression | ts.ArrayLiteralExpression): ts.Expression[] {
  if (ts.isArrayLiteralExpression(node)) {
    return node.elements.map((item) => (ts.isSpreadElement(item) ? item.expression : item));
  }
  return node.properties.flatMap((member) =>
    ts.isSpreadAssignment(member) ? member.expression : (valueOf(member) ?? []),
  );
}

export function valueOf(member: ts.ObjectLiteralElementLike): ts.Expression | undefined {
  if (ts.isShorthandPropertyAssignment(member)) return member.name;
  return ts.isPropertyAssignment(member) ? member.initializer : undefined;
}

/** A member's key, unless it is computed or a spread. */
export function keyOf({ name }: ts.ObjectLiteralElementLike): string | undefined {
  return name === undefined || ts.isComputedPropertyName(name) ? undefined : name.text;
}

export function isUndefined(node: ts.Node): boolean {
  return (ts.isIdentifier(node) && node.text === "undefined") || ts.isVoidExpression(node);
}

export function isNull(node: ts.Node): boolean {
  return node.kind === SyntaxKind.NullKeyword;
}

/** A string, a number or a boolean, whatever the variables in it hold. */
export function isScalar(node: ts.Node): boolean {
  return (
    ts.isStringLiteralLike(node) ||
    ts.isTemplateExpression(node) ||
    ts.isNumericLiteral(node) ||
    ts.isPrefixUnaryExpression(node) ||
    node.kind === SyntaxKind.TrueKeyword ||
    node.kind === SyntaxKind.FalseKeyword
  );
}

/** The name of the method that a call calls. */
export function methodOf(node: ts.Node): string | undefined {
  return ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)
    ? node.expression.name.text
    : undefined;
}
