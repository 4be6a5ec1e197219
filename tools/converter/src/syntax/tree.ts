import ts from "typescript";

/** `root` and what is below it, in source order. Nothing below a node for which `stop` holds. */
export function nodesIn(root: ts.Node, stop?: (node: ts.Node) => boolean): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    if (node === root || !stop?.(node)) ts.forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

export function contains(outer: ts.Node, inner: ts.Node): boolean {
  return outer.pos <= inner.pos && inner.end <= outer.end;
}

/** The function that a node is in, or its file. */
export function functionOf(node: ts.Node): ts.Node {
  return ts.findAncestor(node.parent, ts.isFunctionLike) ?? node.getSourceFile();
}
