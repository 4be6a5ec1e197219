import * as pulumi from "@pulumi/pulumi";
import * as inputs from "../types/input";
export declare class Order extends pulumi.CustomResource {
  static isInstance(obj: any): obj is Order;
  constructor(name: string, args: OrderArgs, opts?: pulumi.CustomResourceOptions);
}
export interface OrderArgs {
  customer: pulumi.Input<string>;
  speed?: pulumi.Input<string>;
  lines?: pulumi.Input<pulumi.Input<inputs.shop.Line>[]>;
  notes?: pulumi.Input<pulumi.Input<string>[]>;
  wrapping?: pulumi.Input<inputs.shop.Wrapping>;
  tags?: pulumi.Input<{ [key: string]: pulumi.Input<string> }>;
}
export declare class Depot extends pulumi.CustomResource {
  static isInstance(obj: any): obj is Depot;
  constructor(name: string, args?: DepotArgs, opts?: pulumi.CustomResourceOptions);
}
export interface DepotArgs {
  tags?: pulumi.Input<pulumi.Input<string>[]>;
}
export declare class Custom extends pulumi.CustomResource {
  constructor(name: string, args: CustomArgs, opts?: pulumi.CustomResourceOptions);
}
export interface CustomArgs {
  kind: string;
  tags?: pulumi.Input<{ [key: string]: pulumi.Input<string> }>;
}
