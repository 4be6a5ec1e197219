/** Stands for every item or key. */
export const wildcard: unique symbol = Symbol("*");

export type PathKey = string | number | typeof wildcard;

/** Writes keys in Pulumi's property-path syntax, where only `"` is escaped inside brackets. */
export function formatPath(keys: readonly PathKey[]): string {
  return keys
    .map((key, position) => {
      if (key === wildcard) return "[*]";
      if (typeof key === "number") return `[${key}]`;
      if (/^[A-Za-z_$][\w$]*$/.test(key)) return position === 0 ? key : `.${key}`;
      return `["${key.replaceAll('"', '\\"')}"]`;
    })
    .join("");
}
