// Which lists, objects and functions each expression may hold, whatever the order in which the code runs.
import type ts from "typescript";
import { anyKey } from "../syntax/reference";

/** Stands for every value that is made at one place in the code. */
export interface Thing {
  /**
   * A `library` is a global or a package that changes nothing behind our back, and `made` is what such code returns.
   * What other code holds is `unknown`. Each of these three also stands for all that is inside it.
   */
  readonly kind: "list" | "object" | "function" | "library" | "made" | "unknown";
  readonly node: ts.Node;
  readonly fields: Map<string, Cell>;
  /** The values of all its fields. */
  readonly contents: Cell;
  readonly changes: Change[];
  /** Where it came from, or went to, code that may change it at any time. */
  escape?: ts.Node;
}

/** A write into a list or an object. */
export interface Change {
  readonly node: ts.Node;
  readonly object: ts.Expression;
}

/** What a variable, a field or an expression may hold. It only grows. */
export interface Cell {
  readonly things: Set<Thing>;
  readonly watchers: ((thing: Thing) => void)[];
}

export function createThing(kind: Thing["kind"], node: ts.Node): Thing {
  return { kind, node, fields: new Map(), contents: createCell(), changes: [] };
}

export function createCell(...things: Thing[]): Cell {
  return { things: new Set(things), watchers: [] };
}

export function isOpaque({ kind }: Thing): boolean {
  return kind === "library" || kind === "made" || kind === "unknown";
}

export class Graph {
  /** How much work it has been given. */
  protected steps = 0;
  /** Work waits here, so that a long way through the program takes no stack. */
  private readonly waiting: (() => void)[] = [];
  private readonly cells = new Map<ts.Node, Cell>();

  /** The cell of an expression or a declaration. */
  of(node: ts.Node): Cell {
    if (!this.cells.has(node)) this.cells.set(node, createCell());
    return this.cells.get(node)!;
  }

  add(cell: Cell, thing: Thing): void {
    if (cell.things.has(thing)) return;
    cell.things.add(thing);
    for (const watcher of cell.watchers) this.later(() => watcher(thing));
  }

  /** Tells `watcher` of each thing that the cell holds, now or later. */
  watch(cell: Cell, watcher: (thing: Thing) => void): void {
    cell.watchers.push(watcher);
    for (const thing of cell.things) this.later(() => watcher(thing));
  }

  private later(work: () => void): void {
    this.steps++;
    this.waiting.push(work);
  }

  pour(from: Cell, into: Cell): void {
    this.watch(from, (thing) => this.add(into, thing));
  }

  join(...cells: Cell[]): Cell {
    const all = createCell();
    for (const cell of cells) this.pour(cell, all);
    return all;
  }

  field(thing: Thing, key: string): Cell {
    if (!thing.fields.has(key)) {
      thing.fields.set(key, createCell());
      this.pour(thing.fields.get(key)!, thing.contents);
    }
    return thing.fields.get(key)!;
  }

  /** What reading `key` of these objects gives; without a key, any item or field. */
  load(objects: Cell, key: string = anyKey): Cell {
    const result = createCell();
    this.watch(objects, (thing) => {
      if (isOpaque(thing)) this.add(result, thing);
      if (key === anyKey) return this.pour(thing.contents, result);
      this.pour(this.field(thing, key), result);
      if (thing.kind !== "list" || /^\d+$/.test(key)) this.pour(this.field(thing, anyKey), result);
    });
    return result;
  }

  store(objects: Cell, key: string, value: Cell): void {
    this.watch(objects, (thing) => this.pour(value, this.field(thing, key)));
  }

  change(object: ts.Expression, node: ts.Node): void {
    this.watch(this.of(object), (thing) => thing.changes.push({ node, object }));
  }

  solve(): void {
    for (let work; (work = this.waiting.pop());) work();
  }
}
