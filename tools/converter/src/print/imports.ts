import type { Sdk } from "@pulumi-builders/generator";
import ts from "typescript";
import type { Program } from "../certainty/doubt";
import type { Import } from "../find/imports";
import type { SdkCall } from "../find/sdk-calls";
import type { Edit } from "./copy";
import { freeName, moduleNames } from "./names";
import type { Style } from "./style";

/** The import path of an SDK's builders: `@pulumi-builders/aws`, or `./builders/random`. */
export type ImportPrefix = (sdk: Sdk) => string;

export interface ImportChanges {
  /** The variable that holds the builders of each call's module. */
  readonly names: ReadonlyMap<SdkCall, string>;
  readonly edits: readonly Edit[];
}

/** Imports the builders that these calls need, and drops the SDK's imports that only they used. */
export function changeImports(
  sdkCalls: readonly SdkCall[],
  prefix: ImportPrefix,
  program: Program,
  style: Style,
): ImportChanges {
  const rewritten = new Set(sdkCalls.map(({ use }) => use));
  const unused = [...new Set(sdkCalls.map(({ origin }) => origin))].filter((origin) =>
    isUnused(origin, rewritten, program),
  );
  const freed = new Set([...rewritten, ...unused.map(({ name }) => name)]);
  const bySpecifier = new Map<string, string>();
  const isTaken = (name: string): boolean =>
    [...bySpecifier.values()].includes(name) || (program.names.get(name) ?? []).some((node) => !freed.has(node));

  const added = new Map<ts.Statement, Map<string, string>>();
  const names = new Map<SdkCall, string>();
  for (const sdkCall of sdkCalls.toSorted((a, b) => a.origin.statement.pos - b.origin.statement.pos)) {
    const { sdk, module, origin } = sdkCall;
    const specifier = specifierOf(prefix(sdk), module);
    let name = bySpecifier.get(specifier) ?? importedAs(specifier, origin, program);
    if (name === undefined) {
      const isWhole = origin.members.length === 0 && origin.specifier.text === specifierOf(sdk.name, module);
      const candidates = moduleNames(sdk.name.split("/").at(-1)!, module);
      name = freeName(isWhole ? [origin.name.text, ...candidates] : candidates, isTaken);
      bySpecifier.set(specifier, name);
      const lines = added.get(origin.statement) ?? new Map<string, string>();
      added.set(origin.statement, lines.set(specifier, importLine(name, specifier, origin) + style.semicolon));
    }
    names.set(sdkCall, name);
  }

  const edits = [...new Set(sdkCalls.map(({ origin }) => origin.statement))].flatMap((statement) => {
    const lines = [...(added.get(statement) ?? [])].toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, line]) => line);
    const dropped = unused.filter((origin) => origin.statement === statement);
    return editStatement(statement, dropped, lines, style);
  });
  return { names, edits };
}

function specifierOf(prefix: string, module: string): string {
  return module === "" ? prefix : `${prefix}/${module}`;
}

function isUnused({ name, statement }: Import, rewritten: ReadonlySet<ts.Node | undefined>, program: Program): boolean {
  if (ts.canHaveModifiers(statement) && statement.modifiers?.length) return false;
  if (/\/[/*]/.test(statement.getText())) return false;
  // JavaScript names types in comments.
  if (new RegExp(String.raw`@\w+\s+\{[^}]*\b${name.text.replaceAll("$", "\\$")}\b`).test(program.source.text))
    return false;
  // A variable of the same name hides the import as a value, but not as a type.
  const isUse = (node: ts.Identifier): boolean =>
    node !== name &&
    (ts.isPartOfTypeNode(node) || ts.isQualifiedName(node.parent) || program.declarationOf(node) === name.parent);
  return program.names.get(name.text)!.every((node) => rewritten.has(node) || !isUse(node));
}

/** The name under which the file already has this module, in time and wherever a call may be. */
function importedAs(specifier: string, origin: Import, program: Program): string | undefined {
  return [...program.imports.values()].find(
    ({ name, members, statement, specifier: { text } }) =>
      text === specifier &&
      members.length === 0 &&
      (ts.isImportDeclaration(statement) || isAmongFirst(statement, origin)) &&
      program.names.get(name.text)!.every((node) => program.declarationOf(node) === name.parent),
  )?.name.text;
}

/** Whether a `require` has run before any code that follows the SDK's. */
function isAmongFirst(statement: ts.Statement, origin: Import): boolean {
  const between = statement
    .getSourceFile()
    .statements.filter(({ pos }) => pos > origin.statement.pos && pos < statement.pos);
  return between.every((node) => /= require\([^()]*\);?$/.test(node.getText()));
}

/** In the manner of the SDK's import. */
function importLine(name: string, specifier: string, origin: Import): string {
  const quoted = origin.specifier.getText().startsWith("'") ? `'${specifier}'` : `"${specifier}"`;
  if (ts.isImportDeclaration(origin.statement)) return `import * as ${name} from ${quoted}`;
  return `${ts.isVariableStatement(origin.statement) ? "const" : "import"} ${name} = require(${quoted})`;
}

function editStatement(
  statement: ts.Statement,
  dropped: readonly Import[],
  lines: readonly string[],
  { newline }: Style,
): Edit[] {
  const { text } = statement.getSourceFile();
  const replace = (start: number, end: number, by: string): Edit => ({ start, end, print: () => by });
  const gone = new Set(dropped.map(({ name }) => (ts.isImportClause(name.parent) ? name : name.parent)));
  const cuts = cutsIn(statement, gone);
  const start = statement.getStart();
  if (cuts !== "all") {
    const edits = cuts.map(({ pos, end }) => replace(pos, end, ""));
    const end = ts.getTrailingCommentRanges(text, statement.end)?.at(-1)?.end ?? statement.end;
    return [...edits, replace(end, end, lines.map((line) => newline + line).join(""))];
  }
  const lineBreak = lines.length === 0 ? (/^[ \t]*\r?\n/.exec(text.slice(statement.end))?.[0] ?? "") : "";
  return [replace(start, statement.end + lineBreak.length, lines.join(newline))];
}

/** The ranges to cut so that a node no longer declares what is `gone`. */
function cutsIn(node: ts.Node, gone: ReadonlySet<ts.Node>): ts.TextRange[] | "all" {
  const parts = declaredBy(node);
  if (parts === undefined) return gone.has(node) ? "all" : [];
  const cuts = parts.map((part) => cutsIn(part, gone));
  const lastKept = cuts.findLastIndex((cut) => cut !== "all");
  if (lastKept === -1) return parts.length > 0 ? "all" : [];
  return cuts.flatMap((cut, index) => {
    if (cut !== "all") return cut;
    if (index < lastKept) return { pos: parts[index]!.getStart(), end: parts[index + 1]!.getStart() };
    return { pos: parts[index - 1]!.end, end: parts[index]!.end };
  });
}

/** The parts of an import that commas separate. */
function declaredBy(node: ts.Node): readonly ts.Node[] | undefined {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations;
  if (ts.isVariableDeclaration(node) && ts.isObjectBindingPattern(node.name)) return node.name.elements;
  if (ts.isNamedImports(node)) return node.elements;
  if (!ts.isImportDeclaration(node)) return undefined;
  const { name, namedBindings } = node.importClause!;
  return [name, namedBindings].filter((part) => part !== undefined);
}
