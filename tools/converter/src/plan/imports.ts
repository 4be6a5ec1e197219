// What becomes of a file's imports of an SDK, once its calls go through builders.
import ts from "typescript";
import type { Doubt } from "../certainty/doubt";
import { needsEveryModule, serializesFunctions } from "../certainty/root";
import { findFileUse, rootFileOf, type FileUse } from "../find/sdk-files";
import type { ParsedFile } from "../project/parsed-file";
import type { Project } from "../project/project";
import type { SdkImport } from "../project/sdks";
import { writtenBy } from "../syntax/expressions";
import { isTypeOnly, type Import } from "../syntax/imports";
import type { Remark, Rewrite } from "./call";

/** A use of an SDK's root that goes through an import of one of its files. */
export interface Move extends FileUse {
  readonly origin: Import;
  readonly use: ts.Identifier;
  readonly specifier: string;
  readonly isType: boolean;
}

export interface ImportPlan {
  readonly moves: Move[];
  /** The imports that nothing uses any more. */
  readonly dropped: Import[];
  /** The roots that are no longer used as values, and must still be loaded. */
  readonly loaded: Import[];
  readonly remarks: Remark[];
}

/** With a `veto`, which says why, no use is moved. */
export function planImports(
  rewrites: readonly Rewrite[],
  file: ParsedFile,
  project: Project,
  veto: string | undefined,
): ImportPlan {
  const plan: ImportPlan = { moves: [], dropped: [], loaded: [], remarks: [] };
  const rewritten = new Set(rewrites.map(({ call }) => call.use));
  const called = new Set(rewrites.map(({ call }) => call.origin));
  for (const origin of file.imports.values()) {
    const { name, specifier } = origin;
    const from = project.findSdk(specifier.text, file.source.fileName);
    if (from?.builders === undefined) continue;
    const uses = file.names
      .get(name.text)!
      .filter((node) => node !== name && !rewritten.has(node) && file.declarationOf(node) === name.parent);
    const root = from.folders.length === 0 ? rootFileOf(origin, file.checker) : undefined;
    const pinned = doubtDropping(origin, file);
    const isNeeded = root !== undefined && needsEveryModule(root, specifier.text, project);
    const hasValues = uses.some((use) => !isType(use));
    if (isNeeded && called.has(origin) && !hasValues && !pinned) plan.loaded.push(origin);
    if (root === undefined) {
      if (called.has(origin) && uses.length === 0 && !pinned) plan.dropped.push(origin);
      continue;
    }

    const moves = uses.map((use) => planMove(use, origin, from, file, project));
    const vetoed = isNeeded && hasValues ? neededReason : veto;
    const doubt = pinned ?? moves.find(isDoubt) ?? (vetoed && uses.length > 0 && { node: name, reason: vetoed });
    if (doubt) plan.remarks.push({ ...doubt, outcome: `the import of ${specifier.text} stays` });
    // A file without imports would be a script, whose names are global.
    else if (uses.length > 0 || called.has(origin) || (!isNeeded && !veto && hasOtherImport(file, project))) {
      plan.moves.push(...(moves as Move[]));
      plan.dropped.push(origin);
    }
  }
  return plan;
}

const neededReason = "it loads the classes of the resources that a component returns";

function isDoubt(move: Move | Doubt): move is Doubt {
  return "reason" in move;
}

function hasOtherImport({ imports, source }: ParsedFile, { findSdk }: Project): boolean {
  return [...imports.values()].some(({ specifier }) => findSdk(specifier.text, source.fileName) === undefined);
}

function doubtDropping({ name, statement }: Import, file: ParsedFile): Doubt | undefined {
  const doubt = (reason: string): Doubt => ({ node: name, reason });
  if (ts.canHaveModifiers(statement) && statement.modifiers?.length) return doubt("it is exported");
  if (/\/[/*]/.test(statement.getText())) return doubt("it has a comment in it");
  const inComment = new RegExp(String.raw`@\w+\s+\{[^}]*\b${name.text.replaceAll("$", "\\$")}\b`);
  return inComment.test(file.source.text) ? doubt("a comment names a type of it") : undefined;
}

function planMove(
  use: ts.Identifier,
  origin: Import,
  from: SdkImport,
  file: ParsedFile,
  project: Project,
): Move | Doubt {
  const doubt = (reason: string): Doubt => ({ node: use, reason });
  const found = findFileUse(use, origin, file.checker);
  const isName = ts.isShorthandPropertyAssignment(use.parent) || ts.isExportSpecifier(use.parent);
  if (found === undefined || found.file.startsWith("..") || isName || /\/[/*]/.test(found.node.getText()))
    return doubt("this can't be imported from one of its modules");
  if (from.filePrefix === undefined) return doubt("the package limits which of its files can be imported");
  if (writtenBy(found.node.parent).includes(found.node as ts.Expression)) return doubt("this is assigned to");

  const move = { ...found, origin, use, isType: isType(use) || isTypeOnly(origin) };
  const specifier = `${from.filePrefix}/${from.isEsm ? `${found.file}.js` : found.file.replace(/\/index$/, "")}`;
  if (move.isType) return { ...move, specifier };
  // Node finds a CommonJS file's exports by reading it, and misses getters.
  if (from.isEsm && found.file === "config/index") return doubt("an ES module can't import its config");
  if (ts.findAncestor(use, ts.isFunctionLike) && serializesFunctions(project))
    return doubt("this function may be part of a dynamic provider, whose text is in the state");
  return { ...move, specifier };
}

function isType(use: ts.Identifier): boolean {
  const isTypePlace = (node: ts.Node): boolean =>
    ts.isHeritageClause(node)
      ? node.token === ts.SyntaxKind.ImplementsKeyword || ts.isInterfaceDeclaration(node.parent)
      : ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node);
  return ts.findAncestor(use, isTypePlace) !== undefined;
}
