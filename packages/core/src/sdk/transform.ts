import { AsyncResource } from "node:async_hooks";
import * as pulumi from "@pulumi/pulumi";
import { recordBlock } from "../record/block";
import { expectBlock } from "../record/target";
import { errorAt, rootPlace, type Place, type Subject } from "../schema/place";
import type { ObjectType } from "../schema/shape";
import type { Dictionary } from "../values/kinds";
import { applyRecord } from "./finish";
import { fromWire, toWire } from "./wire";

export interface TransformedType {
  readonly token: string;
  readonly args: ObjectType;
  /** The fields that the SDK's constructor wraps in `pulumi.secret`. */
  readonly secrets: readonly string[];
}

/** `origin` is the call that made the transform, which its errors point to. */
export function createTransform(block: unknown, type: TransformedType, origin: Subject): pulumi.ResourceTransform {
  const transform: pulumi.ResourceTransform = async ({ name, type: token, custom, props, opts }) => {
    if (token !== type.token) return undefined;
    const subject = { ...origin, name };
    const root = rootPlace(subject, type.args);
    const context = { name, type: token, opts: readOnly(opts, root) };

    const edit: (builder: unknown, context: unknown) => unknown = expectBlock(root, block, "transform");
    const op = recordBlock(root, (builder) => edit(builder, context));
    if (op.ops.length === 0) return undefined;

    const before = fromWire(props) as Dictionary;
    const after = { ...(applyRecord(before, op, root) as Dictionary) };
    // The constructor has already run, so it can't make these secret again.
    for (const field of type.secrets) {
      if (after[field] !== undefined && after[field] !== before[field]) after[field] = pulumi.secret(after[field]);
    }
    // Without `opts` the SDK sends the engine's own options back. With them it would turn an unset `protect`
    // into `false`, which stops its inheritance, and drop the options that it doesn't copy.
    return { props: await toWire(after, custom, root) } as pulumi.ResourceTransformResult;
  };

  // An inline program's transforms are called outside its runtime, where its stack and config are not to be had.
  const inProgram = AsyncResource.bind(transform);
  return (resource) => (pulumi.runtime.hasMonitor() ? transform(resource) : inProgram(resource));
}

/** Options never go back to the engine, so a change to them must not look as if it worked. */
function readOnly(opts: pulumi.ResourceOptions, root: Place): pulumi.ResourceOptions {
  const refuse = (): never => {
    throw errorAt(root, "opts can only be read here. Change options in a transform of your own.");
  };
  const guard = <T extends object>(object: T): T =>
    new Proxy(object, {
      get: (target, key) => {
        const value: unknown = Reflect.get(target, key);
        const isData = Array.isArray(value) || (value as object | undefined)?.constructor === Object;
        return isData && !Object.isFrozen(target) ? guard(value as object) : value;
      },
      set: refuse,
      defineProperty: refuse,
      deleteProperty: refuse,
    });
  return guard(opts ?? {});
}
