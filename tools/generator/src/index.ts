export type { ExampleRenderer } from "./emit/declarations";
export { emitSdk, type EmitOptions, type GeneratedFile } from "./emit/emit-sdk";
export { GeneratorError } from "./model/error";
export * from "./model/fields";
export * from "./model/names";
export { formatReport } from "./model/report";
export type * from "./model/sdk";
export { readSdk, type ReadOptions } from "./read/read-sdk";
export { writeFiles } from "./write";
