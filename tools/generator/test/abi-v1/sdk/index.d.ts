export * from "./provider";
import * as shop from "./shop";
export { shop };
