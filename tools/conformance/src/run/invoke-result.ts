import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Sdk } from "@pulumi-builders/generator";
import { listProviders } from "@pulumi-builders/workspace";

const folders = new Map(listProviders().map(({ sdkName, sdkFolder }) => [sdkName, sdkFolder]));

/**
 * A value for each string, number and list of strings that an invoke's result declares. Examples pass these on, and
 * the SDK's types promise that they are there. `token` is like `aws:iam/getRole:getRole`.
 */
export function resultOf(token: string, sdk: Sdk): Record<string, unknown> {
  const [, file = "", name] = token.split(":");
  const declarations = path.join(folders.get(sdk.name)!, `${file.replace(/^index\//, "")}.d.ts`);
  if (!existsSync(declarations)) return {};
  const result = /^export interface \w+Result \{$[^]*?^\}$/m.exec(readFileSync(declarations, "utf8"))?.[0] ?? "";
  const fields = [...result.matchAll(/^ {4}readonly (\w+)\??: (string|number|string\[\]);$/gm)].map(
    ([, field, type]) => {
      const text = `${name}.${field}`;
      return [
        field!,
        type === "string" ? text : type === "number" ? text.length : [0, 1, 2].map((index) => `${text}.${index}`),
      ] as const;
    },
  );
  return Object.fromEntries(fields);
}
