import { interpretTable } from "../schema/interpret";
import { rootPlace } from "../schema/place";
import { ObjectType } from "../schema/shape";
import type { Table } from "../schema/table";
import { buildArgs, buildFromArgsParts, checkOptions } from "./args";
import { checkVersion, loadMember } from "./installed";
import { defineResource, type ResourceClass, type ResourceEntry } from "./resource";

/** Makes the functions that a generated module exports. `shape` names an entry of the module's table. */
export interface ModuleFunctions {
  resource(className: string, shape: string, entry?: ResourceEntry): object;
  /** Without a shape, the invoke's arguments are passed through. */
  invoke(name: string, shape?: string): object;
  args(shape: string): object;
}

type SdkFunction = (...args: unknown[]) => unknown;

/** Called once by each generated module, with its own `exports`. */
export function defineModule(exports: object, table: Table): ModuleFunctions {
  const shapeNamed = interpretTable(exports, table);
  let versionChecked = false;

  const member = <T>(name: string): (() => T) => {
    let loaded: T | undefined;
    return () => (loaded ??= loadMember(table, name) as T);
  };

  return {
    resource: (className, shape, entry = {}) =>
      defineResource(
        className,
        member<ResourceClass>(className),
        new ObjectType(false, () => shapeNamed(shape)),
        entry,
      ),

    invoke(name, shape) {
      const load = member<SdkFunction>(name);
      if (shape === undefined) return (...args: unknown[]): unknown => load()(...args);
      const type = new ObjectType(false, () => shapeNamed(shape));
      const invoke = (args?: unknown, options?: unknown): unknown => {
        const subject = { label: name, entry: invoke, checksRequired: true };
        checkOptions(options, subject);
        return load()(buildArgs(args, rootPlace(subject, type)), options);
      };
      return invoke;
    },

    args(shape) {
      const build = (...parts: unknown[]): unknown => {
        if (!versionChecked) checkVersion(table.sdk);
        versionChecked = true;
        const subject = { label: shape, entry: build, checksRequired: true };
        return buildFromArgsParts(parts, () => shapeNamed(shape), subject);
      };
      return build;
    },
  };
}
