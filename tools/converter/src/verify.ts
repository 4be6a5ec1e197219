// The planner foresees the compile errors that it knows of. The compiler has the last word.
import ts from "typescript";
import { planFiles, printFiles, type Conversion, type FilePlan } from "./convert";
import { leaveCall } from "./plan/call";
import type { Project } from "./project/project";
import { nodeAt } from "./syntax/tree";

export interface Verifier {
  /** The project with these texts in place of its files of the same names. */
  recompile(texts: ReadonlyMap<string, string>): ts.Program;
  /** Whether the builders that a file would import are installed. */
  canCompile(source: ts.SourceFile): boolean;
}

/** Converts files, and takes back whatever adds a compile error to one. */
export function convertAndVerify(
  project: Project,
  sources: readonly ts.SourceFile[],
  { recompile, canCompile }: Verifier,
): Map<ts.SourceFile, Conversion> {
  const plans = planFiles(project, sources);
  const vetoes = new Map<ts.SourceFile, string>();
  let unsettled = sources.filter((source) => project.files.get(source)!.isChecked && canCompile(source));
  for (;;) {
    const conversions = printFiles(plans, project, vetoes);
    unsettled = unsettled.filter((source) => conversions.get(source)!.code !== source.text);
    if (unsettled.length === 0) return conversions;

    const program = recompile(new Map(unsettled.map((source) => [source.fileName, conversions.get(source)!.code])));
    unsettled = unsettled.filter((source) => {
      const errors = addedErrors(program, project.program, source.fileName);
      return errors.length > 0 && takeBack(errors, conversions.get(source)!, plans.get(source)!, source, vetoes);
    });
  }
}

/** Whether anything was left to take back. */
function takeBack(
  errors: readonly ts.Diagnostic[],
  { calls, offsets }: Conversion,
  plan: FilePlan,
  source: ts.SourceFile,
  vetoes: Map<ts.SourceFile, string>,
): boolean {
  const leave = (offset: number, error: ts.Diagnostic): void =>
    void plan.set(offset, leaveCall(plan.get(offset)!.call, { reason: reasonOf(error) }));
  const originals = new Map(calls.map(({ offset }) => [offsets.get(offset)!, offset]));
  const blamed = errors.flatMap((error) => {
    const offset = blame(nodeAt(error.file!, error.start!), originals);
    return offset === undefined ? [] : [{ offset, error }];
  });
  for (const { offset, error } of blamed.toReversed()) leave(offset, error);
  if (blamed.length > 0) return true;

  // No call is to blame. Perhaps the moved uses are; if not, the file stays as it is.
  if (!vetoes.has(source)) return Boolean(vetoes.set(source, reasonOf(errors[0]!)));
  for (const { offset } of calls) leave(offset, errors[0]!);
  return calls.length > 0;
}

/** The original offset of the converted call that an error is in, or that gives the variable it is about its value. */
function blame(node: ts.Node, originals: ReadonlyMap<number, number>): number | undefined {
  for (let at: ts.Node | undefined = node; at !== undefined; at = at.parent) {
    const call = at === node.parent && ts.hasOnlyExpressionInitializer(at) ? (at.initializer ?? at) : at;
    if (ts.isCallExpression(call) && originals.has(call.getStart())) return originals.get(call.getStart());
  }
  return undefined;
}

/** Errors count as the same if they are of one kind, and about the same word. */
function addedErrors(after: ts.Program, before: ts.Program, fileName: string): ts.Diagnostic[] {
  const errors = errorsIn(after, fileName);
  if (errors.size === 0) return [];
  const old = errorsIn(before, fileName);
  return [...errors].flatMap(([key, found]) => (found.length > (old.get(key)?.length ?? 0) ? found : []));
}

function errorsIn(program: ts.Program, fileName: string): Map<string, ts.Diagnostic[]> {
  const source = program.getSourceFile(fileName);
  // It was too deep to read, and so nothing can be said of it.
  if (source === undefined) throw new RangeError(`${fileName} nests too deeply once it is converted.`);
  const errors = new Map<string, ts.Diagnostic[]>();
  for (const error of [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]) {
    const key = `${error.code} ${/^[\w$]*/.exec(source.text.slice(error.start))![0]}`;
    if (!errors.has(key)) errors.set(key, []);
    errors.get(key)!.push(error);
  }
  return errors;
}

function reasonOf({ code, messageText }: ts.Diagnostic): string {
  const [line = ""] = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n");
  return `converted, it would not compile (TS${code}: ${line.length > 160 ? `${line.slice(0, 160)}…` : line})`;
}
