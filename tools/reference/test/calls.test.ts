// Holds what the pages list against the builders' real types, as the compiler sees them.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { emitSdk, writeFiles } from "@pulumi-builders/generator";
import ts from "typescript";
import { expect, test } from "vitest";
import { all, texts } from "./support/html";
import { fixtureSite, sdkFolder } from "./support/site";

const { sdk, folder, page } = fixtureSite();

const fields = Object.entries({
  ShelfArgsBuilder: "store/shelf.html",
  FunctionArgsBuilder: "store/function.html",
  GetShelfArgsBuilder: "store/getShelf.html",
}).flatMap(([builder, file]) =>
  all(page(file), "section")
    .filter(({ attribs }) => !attribs.id.startsWith("output-"))
    .map((section) => {
      const calls = all(section, ".calls");
      const lines = texts(calls, "code");
      return {
        name: `${builder}.${section.attribs.id}`,
        forms: lines.filter((line) => !line.startsWith("type ")).map((line) => line.slice(line.indexOf("("))),
        types: lines.filter((line) => line.startsWith("type ")),
        operations: texts(all(calls, "p"), "a").map((text) => text.slice(1)),
      };
    }),
);

const probes = `
  undefined; false; text; text, text; later(text); [text]; [later(text)]; later([text]); [[text]];
  block; block, rule; [block]; rule; later(rule); [rule]; later([rule]);
  { key: text }; { key: undefined }; { key: block }; later({ key: text }); ["key", text]; ["key", block]; ["key", rule]`
  .split(";")
  .map((probe) => probe.trim());

const source = [
  'import { output as later, type Input } from "@pulumi/pulumi";',
  'import type { Block } from "./builders";',
  'import type * as store from "./builders/store";',
  'import type { FilterArgsBuilder, RuleArgsBuilder } from "./builders/store/inputs";',
  `import type { Tier } from ${JSON.stringify(`${sdkFolder}/types/enums`)};`,
  `import type { store as sdk } from ${JSON.stringify(`${sdkFolder}/types/input`)};`,
  "type Rule = sdk.Rule; type Grant = sdk.Grant; type Filter = sdk.Filter;",
  "declare const text: string, rule: { id: string }, block: () => void;",
  ...["Shelf", "Function", "GetShelf"].map((name) => `declare const ${name}ArgsBuilder: store.${name}ArgsBuilder;`),
  ...fields.flatMap(({ name, forms, types }) => [
    `{ ${name}; ${types.map((type) => `${type};`).join("")}`,
    `const listed = null! as { ${forms.map((form) => `${form}: void;`).join(" ")} };`,
    ...forms.map((form) => `${form} => ${name}(${/^\((.+?):/.exec(form)[1]});`),
    ...probes.flatMap((probe) => [`listed(${probe}); // probe ${name}`, `${name}(${probe}); // probe ${name}`]),
    "}",
  ]),
];

const file = path.join(folder, "calls.ts");
writeFileSync(file, source.join("\n"));
writeFiles(
  path.join(folder, "builders"),
  emitSdk(sdk, { sdkSpecifier: path.relative(`${folder}/builders`, sdkFolder) }),
);
const program = ts.createProgram([file], { strict: true, module: ts.ModuleKind.Preserve, lib: ["lib.es2022.d.ts"] });
const parsed = program.getSourceFile(file);
const refused = new Set(
  [...program.getSyntacticDiagnostics(parsed), ...program.getSemanticDiagnostics(parsed)].map(
    ({ start }) => source[parsed.getLineAndCharacterOfPosition(start).line],
  ),
);

test("every listed form compiles", () => {
  expect(fields).toHaveLength(24);
  expect([...refused].filter((line) => !line.includes("// probe"))).toEqual([]);
});

test.for(fields)("$name takes what its forms list, and nothing else", ({ name }) => {
  const takenBy = (callee: string) => probes.filter((probe) => !refused.has(`${callee}(${probe}); // probe ${name}`));
  expect(takenBy("listed")).toEqual(takenBy(name));
  expect(takenBy(name)).not.toEqual([]);
});

test.for(fields)("$name lists its operations", ({ name, operations }) => {
  const checker = program.getTypeChecker();
  const { expression } = parsed.statements
    .filter(ts.isBlock)
    .map(({ statements }) => statements[0] as ts.ExpressionStatement)
    .find((statement) => statement.expression.getText() === name);
  const members = checker.getTypeAtLocation(expression).getProperties();
  const isOperation = (member) => member.declarations[0].getSourceFile().fileName.includes("/core/dist/");
  const names = members.map((member) => (isOperation(member) ? member.name : "<field>"));
  expect(new Set(operations.map((call) => call.split("(")[0]))).toEqual(new Set(names));

  // Every signature is listed, and every listed call has a signature with room for its arguments.
  for (const member of members.filter(isOperation)) {
    const counts = operations
      .filter((call) => call.startsWith(`${member.name}(`))
      .map((call) => call.split(",").length);
    const signatures = checker.getTypeOfSymbol(member).getCallSignatures();
    const takes = ({ minArgumentCount, parameters }, count) => minArgumentCount <= count && count <= parameters.length;
    expect(signatures.filter((signature) => !counts.some((count) => takes(signature, count)))).toEqual([]);
    expect(counts.filter((count) => !signatures.some((signature) => takes(signature, count)))).toEqual([]);
  }
});
