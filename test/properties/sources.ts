// The places in drawn data that become Inputs, and what is seen of them in a result.
import * as pulumi from "@pulumi/pulumi";
import { deepFreeze } from "../support/programs";

export const hows = ["promise", "output", "promised output", "secret", "unknown", "unknown secret"] as const;

/** An Input of `value`. What comes out differently with `other` in its place depends on it. */
export class Source {
  constructor(
    readonly how: (typeof hows)[number],
    readonly value: unknown,
    readonly other: unknown,
  ) {}
}

export const isKnown = ({ how }: Source, preview: boolean) => !(preview && how.includes("unknown"));

/** A string that holds `content` as JSON, in a layout that an edit doesn't keep. */
export class Json {
  constructor(readonly content: unknown) {}
}

export const isRecord = (value: unknown): value is Record<string, any> => value?.constructor === Object;

export function mapChildren(value: unknown, change: (child: any, key?: string) => unknown): any {
  if (Array.isArray(value)) return value.map((item) => change(item));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, change(child, key)]));
}

/** The data with plain values for its sources. */
export function plain(data: unknown, changed?: Source): any {
  if (data instanceof Source) return plain(data === changed ? data.other : data.value, changed);
  if (data instanceof Json) return JSON.stringify(plain(data.content), undefined, 1);
  return mapChildren(data, (child) => plain(child, changed));
}

/** In a preview there is nothing inside an unknown. */
export function sourcesIn(data: unknown, preview: boolean): Source[] {
  if (data instanceof Source) return [data, ...(isKnown(data, preview) ? sourcesIn(data.value, preview) : [])];
  return Array.isArray(data) || isRecord(data) ? Object.values(data).flatMap((it) => sourcesIn(it, preview)) : [];
}

function setsSomething(value: unknown): boolean {
  if (isRecord(value)) return value["$patch"] !== "delete" && Object.values(value).some(setsSomething);
  return Array.isArray(value) ? value.some(setsSomething) : value !== undefined && value !== null;
}

/** An Input counts as setting something, so the objects on its way exist even if it then sets nothing. */
export function withoutIdleSources(data: unknown): any {
  if (!(data instanceof Source)) return mapChildren(data, withoutIdleSources);
  const value = withoutIdleSources(data.value);
  return [value, data.other].every((it) => setsSomething(plain(it))) ? new Source(data.how, value, data.other) : value;
}

const urns = new WeakMap<Source, string>();
let count = 0;

/** The resource that a source's Output depends on. */
export function urnOf(source: Source): string {
  if (!urns.has(source)) urns.set(source, `urn:pulumi:stack::project::test:index:Source::${count++}`);
  return urns.get(source)!;
}

/** The data, frozen, with Inputs for its sources. Unlike `pulumi.output`, these leave the Inputs in them as they are. */
export function inputs(data: unknown, preview: boolean): any {
  if (data instanceof Json) return plain(data);
  if (!(data instanceof Source)) return deepFreeze(mapChildren(data, (child) => inputs(child, preview)));
  const value = inputs(data.value, preview);
  if (data.how === "promise") return Promise.resolve(value);
  const known = isKnown(data, preview);
  const resources = [new pulumi.DependencyResource(urnOf(data))];
  const parts = [known ? value : undefined, known, data.how.includes("secret"), resources];
  const output = new (pulumi.Output as any)(resources, ...parts.map((part) => Promise.resolve(part)));
  return data.how === "promised output" ? Promise.resolve(output) : output;
}

/** A scalar, an unknown, nothing, or a list or an object less its content, with all that its Inputs say of it. */
export interface Leaf {
  path: string[];
  value?: unknown;
  known: boolean;
  secret: boolean;
  urns: string[];
}

export const root: Leaf = { path: [], known: true, secret: false, urns: [] };

/** Takes apart Inputs, and also values as they are on the wire. */
export async function leavesOf(value: any, at: Leaf = root): Promise<Leaf[]> {
  if (value instanceof Promise) return leavesOf(await value, at);
  if (value === pulumi.runtime.unknownValue) return [{ ...at, known: false }];
  if (pulumi.Output.isInstance(value)) {
    const output: any = value;
    const parts = [output.promise(true), output.isKnown, output.isSecret, output.allResources()];
    const [inner, known, secret, resources] = await Promise.all(parts);
    const own = await Promise.all([...resources].map((resource) => resource.urn.promise()));
    const here = { ...at, known, secret: at.secret || secret, urns: [...at.urns, ...own] };
    return known ? leavesOf(inner, here) : [here];
  }
  if (value?.[pulumi.runtime.specialSigKey]) return leavesOf(value.value, { ...at, secret: true });
  if (typeof value !== "object" || value === null) return [{ ...at, value }];
  const children = Object.entries(value).map(([key, child]) => leavesOf(child, { ...at, path: [...at.path, key] }));
  return [{ ...at, value: Array.isArray(value) ? [] : {} }, ...(await Promise.all(children)).flat()];
}

export const valueAt = (value: any, path: string[]): any => path.reduce((inner, key) => inner?.[key], value);

/** The value that has these leaves. */
export function assemble([first, ...rest]: Leaf[]): any {
  const result = structuredClone(first!.value);
  for (const { path, value } of rest) valueAt(result, path.slice(0, -1))[path.at(-1)!] = structuredClone(value);
  return result;
}
