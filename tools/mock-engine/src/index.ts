export type { Request } from "./requests";
export { runProgram, type Run, type RunOptions } from "./run";
