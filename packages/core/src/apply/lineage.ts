import type { Resource } from "@pulumi/pulumi";
import type { Op } from "../record/op";
import { isLazy, isResource } from "../values/kinds";
import { resolve, type Resolution } from "../values/outputs";
import { entriesOf, itemsOf, Pending, type Draft } from "./draft";

/** What a result takes over from the Inputs that went into it. */
export interface Lineage {
  secret: boolean;
  readonly resources: Set<Resource>;
}

export function inherit(lineage: Lineage, from: Resolution): void {
  lineage.secret ||= from.secret;
  for (const resource of from.resources) lineage.resources.add(resource);
}

/**
 * Takes over the secrecy and dependencies of every Input in work that will never be applied, because it waits
 * for an unknown. Applied, those Inputs would have been in the result and spoken for themselves.
 */
export async function inheritAll(lineage: Lineage, pending: Pending): Promise<void> {
  const seen = new Set<unknown>();
  const drafts: Draft[] = [pending];
  const ops: Op[] = [];

  while (drafts.length > 0 || ops.length > 0) {
    const op = ops.pop();
    if (op !== undefined) {
      if (op.kind === "later") await op.done;
      for (const inner of innerOps(op)) ops.push(inner);
      drafts.push(operandOf(op));
      continue;
    }
    const draft = drafts.pop();
    if (typeof draft !== "object" || seen.has(draft)) continue;
    seen.add(draft);
    if (draft instanceof Pending) {
      drafts.push(draft.base);
      for (const queued of draft.ops) ops.push(queued);
    } else if (isLazy(draft)) {
      const resolution = await resolve(draft);
      inherit(lineage, resolution);
      drafts.push(resolution.value);
    } else if (isResource(draft)) {
      lineage.resources.add(draft as Resource);
    } else {
      for (const child of itemsOf(draft) ?? entriesOf(draft)?.values() ?? []) drafts.push(child);
    }
  }
}

function innerOps(op: Op): readonly Op[] {
  if ("ops" in op) return op.ops;
  return "op" in op ? [op.op] : [];
}

function operandOf(op: Op): unknown {
  if ("value" in op) return op.value;
  if ("where" in op) return op.where;
  return "patterns" in op ? op.patterns : undefined;
}
