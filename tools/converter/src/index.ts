export { calledModules, convertSource, publishedPackage, type Conversion, type ConvertOptions } from "./convert";
export { convertExample } from "./example";
export { ParseError, type Position } from "./syntax/parse";
export { hoverRenderer } from "./hover";
