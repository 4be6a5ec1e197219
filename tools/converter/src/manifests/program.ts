// The program's text: imports, and a statement for each object.
import { commented, printBlock } from "../print/block";
import { advance, type Cursor } from "../print/cursor";
import { freeName, moduleNames } from "../print/names";
import type { Entry } from "./data";
import type { Kind } from "./kinds";
import { createPrinter } from "./literal";
import { planObject } from "./plan";
import { quote } from "./text";

export interface Statement extends Entry {
  readonly name: string;
  readonly builder: Kind;
  /** Earlier statements. */
  readonly dependsOn: readonly Statement[];
}

const top: Cursor = { indent: "", column: 0, parameters: [] };

export function printProgram(statements: readonly Statement[]): string {
  // CommonJS has these in every file.
  const taken = new Set(["exports", "module", "require"]);
  const claim = (candidates: readonly string[]): string => {
    const name = freeName(candidates, (candidate) => taken.has(candidate));
    taken.add(name);
    return name;
  };
  const modules = new Map(statements.map(({ builder }) => [builder.specifier, builder.module]));
  const imports = new Map(
    [...modules.keys()].toSorted().map((from) => [from, claim(moduleNames("k8s", modules.get(from)!))]),
  );
  const variables = new Map<Statement, string>();
  for (const needed of new Set(statements.flatMap(({ dependsOn }) => dependsOn))) {
    const suffix = needed.builder.resource.className.replace("CustomResourceDefinition", "Crd");
    variables.set(needed, claim(moduleNames("k8s", `${needed.name.split(".")[0]}-${suffix}`)));
  }
  const printer = createPrinter((name) => taken.has(name));

  const printCall = (statement: Statement): string => {
    const { builder, name, data, dependsOn } = statement;
    const { functionName } = builder.resource;
    const declaration = variables.has(statement) ? `const ${variables.get(statement)} = ` : "";
    const head = `${declaration}${imports.get(builder.specifier)}.${functionName}(${quote(name)}, `;
    const options =
      dependsOn.length > 0 ? `{ dependsOn: [${dependsOn.map((it) => variables.get(it)).join(", ")}] }` : "";
    const [plan, cursor, comma] = [planObject(data, functionName), advance(top, head), options ? "," : ""] as const;
    const args =
      plan.kind === "block"
        ? printBlock(plan, cursor, { comma, tail: ` ${options});`.length }, printer)
        : printer.write(data, cursor) + comma;
    return `${head}${args}${options && !args.endsWith("\n") ? " " : ""}${options});`;
  };

  // What an empty line sets off from the first object, such as a licence, is about the file.
  const above = statements[0]?.comments.above ?? [];
  const header = above.slice(0, above.lastIndexOf("") + 1);
  const body = statements.flatMap((statement, index) => {
    const comments = { ...statement.comments, spaced: true, ...(index === 0 && { above: above.slice(header.length) }) };
    return commented(printCall(statement), comments, top, printer);
  });
  const importLines = [...imports].map(([from, name]) => `import * as ${name} from ${quote(from)};`);
  return [...header, ...importLines, ...body, ""].join("\n");
}
