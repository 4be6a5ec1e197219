import { readdirSync } from "node:fs";
import path from "node:path";
import { listProviders } from "@pulumi-builders/workspace";
import ts from "typescript";
import { expect, test } from "vitest";
import { describeError, userOptions } from "../support/compiler";

const isAny = (type: ts.Type) => (type.flags & ts.TypeFlags.Any) !== 0;

/** The fields of a file's builders that are `any`, or whose call takes `any`, though the SDK's field is not. */
function looseFields(file: ts.SourceFile, checker: ts.TypeChecker, seen: { fields: number }): string[] {
  const typeOf = (owner: ts.Type, name: string) => checker.getTypeOfSymbol(owner.getProperty(name)!);
  const builders = checker
    .getExportsOfModule(checker.getSymbolAtLocation(file)!)
    .filter(({ name, flags }) => name.endsWith("Builder") && flags & ts.SymbolFlags.Type);

  return builders.flatMap((builder) => {
    const info = typeOf(checker.getDeclaredTypeOfSymbol(builder), "~builder");
    const [args, fields] = [typeOf(info, "args"), typeOf(info, "fields")];
    return args.getProperties().flatMap(({ name }) => {
      seen.fields++;
      const calls = typeOf(fields, fields.getProperty(name) ? name : `${name}_`).getCallSignatures();
      const isLoose = calls.length === 0 || calls.some((call) => isAny(call.getTypeParameterAtPosition(0)));
      return isLoose && !isAny(typeOf(args, name)) ? [`${builder.name}.${name}`] : [];
    });
  });
}

test.each(listProviders())(
  "$name's declarations compile without skipLibCheck, and no field is any unless the SDK's is",
  { timeout: 600_000 },
  ({ folder }) => {
    const dist = path.join(folder, "dist");
    const files = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".d.ts"));
    const options = { ...userOptions, skipLibCheck: false };
    const host = { ...ts.createCompilerHost(options), jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors };
    const program = ts.createProgram(
      files.map((file) => path.join(dist, file)),
      options,
      host,
    );
    const ours = program.getSourceFiles().filter(({ fileName }) => !fileName.includes("/node_modules/"));

    const errors = ours.flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ]);
    expect(errors.slice(0, 10).map((error) => `${error.file?.fileName}:${describeError(error)}`)).toEqual([]);

    const seen = { fields: 0 };
    const generated = ours.filter(({ fileName }) => fileName.startsWith(dist));
    expect(generated.flatMap((file) => looseFields(file, program.getTypeChecker(), seen))).toEqual([]);
    expect(seen.fields).toBeGreaterThan(0);
  },
);
