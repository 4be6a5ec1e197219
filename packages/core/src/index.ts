export { BuilderError } from "./error";
export type { Block, Has, Part } from "./types/builder";
