// A stack's config as Pulumi hands it to the program: each value a string, under a key with its namespace.
import { RenderError } from "./error";
import type { Project } from "./project";
import { isMapping, shown, type Mapping } from "./settings-file";
import type { Stack } from "./stack";

interface ConfigType {
  accepts(value: unknown): boolean;
  /** For an encrypted value. It must get past the program's `requireSecretNumber` and the like. */
  readonly standIn?: unknown;
}

const types = new Map<unknown, ConfigType>([
  ["string", { accepts: (value) => typeof value !== "object" || value === null }],
  ["integer", { accepts: (value) => /^[+-]?\d+$/.test(toText(value)), standIn: 0 }],
  ["boolean", { accepts: (value) => /^(true|false)$/.test(toText(value)), standIn: false }],
  ["array", { accepts: Array.isArray, standIn: [] }],
  ["object", { accepts: isMapping, standIn: {} }],
]);

const declarationKeys = ["type", "description", "default", "value", "secret", "items"];

/** In rising rank: the project's defaults, the stack's file, and `overrides`, which is the text of `PULUMI_CONFIG`. */
export function resolveConfig(project: Project, stack: Stack, overrides: string | undefined): Record<string, string> {
  const byFullKey = (config: Mapping): Map<string, unknown> =>
    new Map(Object.entries(config).map(([key, value]) => [fullKey(key, project.name), value]));
  const values = byFullKey(stack.config);
  const given = byFullKey(parseOverrides(overrides));
  const missing: string[] = [];

  for (const [key, entry] of byFullKey(project.config)) {
    const declaration = toDeclaration(entry, key, project.file);
    const fallback = declaration["default"] ?? declaration["value"] ?? undefined;
    if (given.has(key)) continue;
    if (values.has(key)) values.set(key, asDeclared(values.get(key), declaration, key, stack.file));
    else if (fallback !== undefined) values.set(key, fallback);
    else if (key.startsWith(`${project.name}:`)) missing.push(howToSet(key, declaration["secret"] === true, stack));
  }
  if (missing.length > 0) throw new RenderError(missing.join("\n"));

  return Object.fromEntries([...values, ...given].map(([key, value]) => [key, toText(withStandIns(value, key))]));
}

export function howToSet(key: string, secret: boolean, stack: Stack): string {
  const command = `pulumi config set ${secret ? "--secret " : ""}${key} <value>`;
  const byHand = secret ? `"${key}: { secure: stand-in }"` : `"${key}: <value>"`;
  return `The config value ${key} is missing. Run \`${command}\`, or add ${byHand} under "config" in ${shown(stack.file)}.`;
}

export const standInPrefix = "stand-in-for-";

function fullKey(key: string, project: string): string {
  // Old files have "aws:config:region".
  return key.includes(":") ? key.replace(/^([^:]+):config:/, "$1:") : `${project}:${key}`;
}

function parseOverrides(text: string | undefined): Mapping {
  try {
    const overrides: unknown = JSON.parse(text || "{}");
    if (isMapping(overrides)) return overrides;
  } catch {
    // The parser's message would quote the text, which may hold secrets.
  }
  throw new RenderError('PULUMI_CONFIG must be a JSON object, such as {"project:key": "value"}.');
}

function toDeclaration(entry: unknown, key: string, file: string): Mapping {
  if (!isMapping(entry)) return { value: entry };
  const stray = Object.keys(entry).find((name) => !declarationKeys.includes(name));
  if (stray !== undefined) {
    throw new RenderError(`${shown(file)}: the config key ${key} can't have "${stray}". An object goes under "value".`);
  }
  if (entry["type"] !== undefined && !types.has(entry["type"])) {
    throw new RenderError(`${shown(file)}: the type of ${key} must be one of ${[...types.keys()].join(", ")}.`);
  }
  return entry;
}

function asDeclared(value: unknown, declaration: Mapping, key: string, file: string): unknown {
  const type = types.get(declaration["type"]);
  if (isEncrypted(value)) return type?.standIn ?? value;
  if (type === undefined || type.accepts(value)) return value;
  throw new RenderError(`${shown(file)}: ${key} must be of type ${declaration["type"]}, as the project declares.`);
}

function isEncrypted(value: unknown): boolean {
  return isMapping(value) && Object.keys(value).length === 1 && typeof value["secure"] === "string";
}

/** Each stand-in names its place, so that a diff shows a secret that has moved. */
function withStandIns(value: unknown, place: string): unknown {
  if (isEncrypted(value)) return standInPrefix + place;
  if (Array.isArray(value)) return value.map((item, index) => withStandIns(item, `${place}[${index}]`));
  if (!isMapping(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, withStandIns(entry, `${place}.${key}`)]));
}

function toText(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return JSON.stringify(value, (_, entry: unknown) => (typeof entry === "bigint" ? Number(entry) : entry));
}
