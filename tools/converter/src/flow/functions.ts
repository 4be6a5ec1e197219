// Calls of the project's own functions and classes, and what goes to code that can't be seen.
import ts from "typescript";
import { anyKey } from "../syntax/reference";
import { createCell, createThing, Graph, type Cell, type Thing } from "./graph";

/** One call's arguments. From a spread on, no argument has a known place, and they are in `rest`. */
export interface Arguments {
  readonly listed: readonly Cell[];
  readonly rest?: Cell;
}

export type Callable = ts.SignatureDeclaration | ts.ClassLikeDeclaration;

interface Frame {
  readonly returns: Cell;
  /** `this`. For a class, its instances and those of its subclasses. */
  readonly self: Cell;
  /** The list of all its arguments. */
  readonly all: Thing;
  readonly callers: Set<ts.Node>;
}

/** How many things a cell takes once the budget is spent. */
const crowd = 8;

export class CallGraph extends Graph {
  private readonly frames = new Map<ts.Node, Frame>();
  private readonly unknowns = new Map<ts.Node, Thing>();
  private readonly holdingUnknown = new Set<Cell>();

  /** Following everything can take the cube of the program's size. After `budget` steps, what is tangled is given up. */
  constructor(private readonly budget: number) {
    super();
  }

  override add(cell: Cell, thing: Thing): void {
    if (thing.kind === "unknown" && !isPackage(thing)) {
      // One is as bad as many.
      if (!this.holdingUnknown.has(cell)) super.add(cell, thing);
      this.holdingUnknown.add(cell);
    } else if (this.steps < this.budget || cell.things.size < crowd) super.add(cell, thing);
    else if (!cell.things.has(thing)) {
      if (thing.escape === undefined) this.escape(createCell(thing), thing.node);
      this.add(cell, this.unknown(isPackage(thing) ? thing.node.parent : thing.node));
    }
  }

  frame(owner: ts.Node): Frame {
    if (!this.frames.has(owner)) {
      const all = createThing("list", owner);
      this.frames.set(owner, { returns: createCell(), self: createCell(), all, callers: new Set() });
    }
    return this.frames.get(owner)!;
  }

  /** Runs a function, or a class's constructor, from `call`. */
  enter(callee: Callable, args: Arguments, call: ts.Node, result: Cell): void {
    const { returns, all, callers } = this.frame(callee);
    callers.add(call);
    this.pour(returns, result);
    if (ts.isClassLike(callee)) return this.construct(callee, args, call);
    for (const [index, parameter] of callee.parameters.filter(({ name }) => name.getText() !== "this").entries()) {
      const value = args.listed[index] ?? args.rest;
      if (value && !parameter.dotDotDotToken) this.pour(value, this.of(parameter));
    }
    this.pour(this.everyArgument(args), this.field(all, anyKey));
  }

  private construct(owner: ts.ClassLikeDeclaration, args: Arguments, call: ts.Node): void {
    const own = owner.members.findLast(ts.isConstructorDeclaration);
    const base = baseOf(owner);
    if (own) this.enter(own, args, call, createCell());
    else if (base) this.call(this.of(base), args, call, createCell(), owner);
  }

  /** Calls each function of the project that `callee` may hold, and hands the arguments to any unknown one. */
  call(callee: Cell, args: Arguments, call: ts.Node, result: Cell, subclass?: ts.Node): void {
    this.watch(callee, (thing) => {
      if (thing.kind === "unknown") this.callUnknown(args, call, result);
      // A function that extends its parameter may be given its own result.
      else if (thing.kind === "function" && !(subclass && this.frame(thing.node).callers.has(call)))
        this.enter(thing.node as Callable, args, call, result);
    });
  }

  callUnknown(args: Arguments, call: ts.Node, result: Cell): void {
    this.escape(this.everyArgument(args), call);
    this.add(result, this.unknown(call));
  }

  everyArgument({ listed, rest }: Arguments): Cell {
    return this.join(...listed, ...(rest ? [rest] : []));
  }

  /** What code that can't be seen gives us at this node. */
  unknown(node: ts.Node): Thing {
    if (!this.unknowns.has(node)) {
      this.unknowns.set(node, createThing("unknown", node));
      this.escape(createCell(this.unknowns.get(node)!), node);
    }
    return this.unknowns.get(node)!;
  }

  /** Code that can't be seen gets these values, and all that they lead to. */
  escape(values: Cell, node: ts.Node): void {
    this.watch(values, (thing) => {
      if (thing.escape !== undefined || thing.kind === "library") return;
      thing.escape = node;
      this.escape(thing.contents, node);
      if (thing.kind !== "function") return this.add(this.field(thing, anyKey), this.unknown(node));
      const result = createCell();
      this.enter(thing.node as Callable, { listed: [], rest: createCell(this.unknown(node)) }, node, result);
      this.escape(result, node);
    });
  }
}

/** What an import gives, as against what was passed to us. */
export function isPackage({ node }: Thing): boolean {
  return ts.isStringLiteralLike(node);
}

export function baseOf({ heritageClauses }: ts.ClassLikeDeclaration): ts.Expression | undefined {
  return heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0]?.expression;
}
