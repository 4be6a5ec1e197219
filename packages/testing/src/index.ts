export { simulate } from "./simulate";
export type { SimulatedResource, SimulatedStack, SimulateOptions } from "./types";
