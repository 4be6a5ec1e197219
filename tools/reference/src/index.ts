export type { Summary } from "./site/summary";
export { writeReference, type ReferenceOptions } from "./write-reference";
