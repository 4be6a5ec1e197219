import type { ShapeId } from "@pulumi-builders/generator";
import type ts from "typescript";
import { findCalls } from "./find/calls";
import { findSdkCalls, readCalledSdks } from "./find/sdk-calls";
import { planCall, type CallPlan, type Remark } from "./plan/call";
import { planImports } from "./plan/imports";
import { printFile, type PrintedFile } from "./print/file";
import type { Project } from "./project/project";

export interface Conversion extends PrintedFile {
  /** The calls that now go through builders, in source order. */
  readonly calls: readonly { readonly offset: number; readonly args: ShapeId | undefined }[];
  /** How many of the SDKs' calls stay as they are. */
  readonly left: number;
  /** What stays and why, in source order. */
  readonly notes: readonly Note[];
}

/** A place in an original file. That file's conversion has it among its `offsets`. */
export interface Place {
  /** Not the syntax tree, which would keep the whole program in memory. */
  readonly source: Pick<ts.SourceFile, "fileName" | "text">;
  readonly offset: number;
}

export interface Note extends Place {
  readonly message: string;
  /** The code elsewhere that gives rise to it. */
  readonly cause: Place | undefined;
}

/** Each call of a file, by its offset. */
export type FilePlan = Map<number, CallPlan>;

/** Rewrites the SDKs' calls and imports in some of a project's files. */
export function convertFiles(project: Project, sources = project.sources): Map<ts.SourceFile, Conversion> {
  return printFiles(planFiles(project, sources), project);
}

/** The specifiers through which a file calls an SDK. */
export function calledSdks(project: Project, source: ts.SourceFile): Set<string> {
  return new Set(findCalls(project.files.get(source)!, project.findSdk).map(({ origin }) => origin.specifier.text));
}

export function planFiles(project: Project, sources: readonly ts.SourceFile[]): Map<ts.SourceFile, FilePlan> {
  const files = sources.map((source) => project.files.get(source)!);
  const calls = files.map((file) => findCalls(file, project.findSdk));
  const sdks = readCalledSdks(calls.flat());
  return new Map(
    files.map((file, index) => [
      file.source,
      new Map(findSdkCalls(calls[index]!, sdks).map((call) => [call.node.getStart(), planCall(call, file, project)])),
    ]),
  );
}

/** `vetoes` says for a file why the remaining uses of its SDKs' roots must not move. */
export function printFiles(
  plans: ReadonlyMap<ts.SourceFile, FilePlan>,
  project: Project,
  vetoes?: ReadonlyMap<ts.SourceFile, string>,
): Map<ts.SourceFile, Conversion> {
  const files = [...plans].map(([source, plan]) => {
    const file = project.files.get(source)!;
    const calls = [...plan.values()];
    const rewrites = calls.flatMap(({ rewrite }) => rewrite ?? []);
    const imports = planImports(rewrites, file, project, vetoes?.get(source));
    const notes = [...calls.flatMap(({ remarks }) => remarks), ...imports.remarks].map(noteOf);
    return { file, rewrites, imports, left: calls.length - rewrites.length, notes };
  });

  const places = new Map([...plans].map(([source, plan]) => [source.fileName, [...plan.keys()]]));
  for (const note of files.flatMap(({ notes }) => notes)) {
    for (const place of [note, note.cause]) if (place) places.get(place.source.fileName)?.push(place.offset);
  }
  return new Map(
    files.map(({ file, rewrites, imports, left, notes }) => [
      file.source,
      {
        ...printFile(rewrites, imports, file, places.get(file.source.fileName)!),
        calls: rewrites.map(({ call, shape }) => ({ offset: call.node.getStart(), args: shape })),
        left,
        notes: notes.toSorted((a, b) => a.offset - b.offset),
      },
    ]),
  );
}

function noteOf({ node, outcome, reason, cause }: Remark): Note {
  return { ...placeOf(node), message: `${outcome}: ${reason}`, cause: cause && placeOf(cause) };
}

function placeOf(node: ts.Node): Place {
  const { fileName, text } = node.getSourceFile();
  return { source: { fileName, text }, offset: node.getStart() };
}
