export { calledSdks, convertFiles, type Conversion, type Note, type Place } from "./convert";
export { convertExamples } from "./example";
export { hoverRenderer } from "./hover";
export { freeName, moduleNames } from "./print/names";
export { createCompiler, type Compilation, type Compile } from "./project/compiler";
export { openProject, type Project } from "./project/project";
export * from "./project/sdks";
export { ParseError } from "./syntax/parse";
export { convertAndVerify } from "./verify";
