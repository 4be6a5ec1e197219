import ts from "typescript";
import type { Rewrite } from "../plan/call";
import type { ImportPlan, Move } from "../plan/imports";
import type { ParsedFile } from "../project/parsed-file";
import { isTypeOnly, type Import } from "../syntax/imports";
import type { Edit } from "./copy";
import type { Style } from "./cursor";
import { editStatement } from "./import-statement";
import { fileNames, freeName, moduleNames } from "./names";

export interface ImportChanges {
  /** The variable that holds the module which each of these needs. */
  readonly names: ReadonlyMap<Rewrite | Move, string>;
  readonly edits: readonly Edit[];
}

/** A module that some code needs in place of `origin`. */
interface Need {
  readonly user: Rewrite | Move;
  readonly origin: Import;
  readonly specifier: string;
  readonly isType: boolean;
  readonly candidates: () => string[];
}

/** Imports the builders and the SDK's modules where the SDK was imported, and in the same manner. */
export function changeImports(
  rewrites: readonly Rewrite[],
  { moves, dropped, loaded }: ImportPlan,
  file: ParsedFile,
  style: Style,
): ImportChanges {
  const freed = new Set([...rewrites.map(({ call }) => call.use), ...moves.map(({ use }) => use)]);
  for (const { name } of dropped) freed.add(name);
  const chosen = new Set<string>();
  const isTaken = (name: string): boolean =>
    chosen.has(name) || (file.names.get(name) ?? []).some((node) => !freed.has(node));

  const bySpecifier = new Map<string, Need[]>();
  const needs = [...rewrites.map((rewrite) => needOfCall(rewrite, file)), ...moves.map(needOfMove)];
  for (const need of needs.toSorted((a, b) => a.origin.statement.pos - b.origin.statement.pos)) {
    if (!bySpecifier.has(need.specifier)) bySpecifier.set(need.specifier, []);
    bySpecifier.get(need.specifier)!.push(need);
  }

  const added: { origin: Import; specifier: string; line: string }[] = [];
  const names = new Map<Rewrite | Move, string>();
  for (const [specifier, same] of bySpecifier) {
    const { origin, candidates } = same[0]!;
    const isType = same.every((need) => need.isType);
    let name = importedAs(specifier, isType, origin, file);
    if (name === undefined) {
      name = freeName(candidates(), isTaken);
      chosen.add(name);
      added.push({ origin, specifier, line: importLine(name, specifier, isType, origin) + style.semicolon });
    }
    for (const { user } of same) names.set(user, name);
  }
  for (const origin of new Map(loaded.map((each) => [each.specifier.text, each])).values()) {
    const quoted = origin.specifier.getText();
    const load = ts.isVariableStatement(origin.statement) ? `require(${quoted})` : `import ${quoted}`;
    const line = `${load}${style.semicolon} // Loads the classes of the resources that components return.`;
    added.push({ origin, specifier: origin.specifier.text, line });
  }

  added.sort((a, b) => (a.specifier < b.specifier ? -1 : 1));
  const origins = [...added.map(({ origin }) => origin), ...dropped];
  const edits = [...new Set(origins.map(({ statement }) => statement))].flatMap((statement) => {
    const lines = added.filter(({ origin }) => origin.statement === statement).map(({ line }) => line);
    const gone = dropped.filter((origin) => origin.statement === statement);
    return editStatement(statement, gone, lines, style);
  });
  return { names, edits };
}

function needOfCall(user: Rewrite, { source }: ParsedFile): Need {
  const { sdk, builders, module, origin, from } = user.call;
  const candidates = (): string[] => {
    const isWhole = origin.members.length === 0 && from.folders.join("/") === module;
    return [...(isWhole ? [origin.name.text] : []), ...moduleNames(sdk.name.split("/").at(-1)!, module)];
  };
  return { user, origin, specifier: builders.specifier(module, source.fileName), isType: false, candidates };
}

function needOfMove(user: Move): Need {
  const { origin, specifier, isType, file } = user;
  const provider = origin.members.length === 0 ? origin.name.text : origin.specifier.text.split("/").at(-1)!;
  return { user, origin, specifier, isType, candidates: () => fileNames(provider, file) };
}

/** The name under which the file already has this module, in time and wherever it may be needed. */
function importedAs(specifier: string, isType: boolean, origin: Import, file: ParsedFile): string | undefined {
  return [...file.imports.values()].find((found) => {
    const { name, members, statement } = found;
    return (
      found.specifier.text === specifier &&
      members.length === 0 &&
      (isType ? !ts.isVariableStatement(statement) : !isTypeOnly(found)) &&
      (ts.isImportDeclaration(statement) || isAmongFirst(statement, origin)) &&
      file.names.get(name.text)!.every((node) => file.declarationOf(node) === name.parent)
    );
  })?.name.text;
}

/** Whether a `require` has run before any code that follows the SDK's. */
function isAmongFirst(statement: ts.Statement, origin: Import): boolean {
  const between = statement
    .getSourceFile()
    .statements.filter(({ pos }) => pos > origin.statement.pos && pos < statement.pos);
  return between.every((node) => /= require\([^()]*\);?$/.test(node.getText()));
}

function importLine(name: string, specifier: string, isType: boolean, { statement, specifier: old }: Import): string {
  // A folder's name may hold anything.
  const doubled = JSON.stringify(specifier);
  const quoted = old.getText().startsWith("'") && !/['\\]/.test(doubled) ? `'${specifier}'` : doubled;
  const keyword = isType ? "import type" : "import";
  if (ts.isImportDeclaration(statement)) return `${keyword} * as ${name} from ${quoted}`;
  return `${ts.isVariableStatement(statement) ? "const" : keyword} ${name} = require(${quoted})`;
}
