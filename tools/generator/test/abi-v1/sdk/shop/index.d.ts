import * as pulumi from "@pulumi/pulumi";
import { CustomTimeouts } from "@pulumi/pulumi/resource";
import * as inputs from "../types/input";

export declare class Order extends pulumi.CustomResource {
  static isInstance(obj: any): obj is Order;
  constructor(name: string, args: OrderArgs, opts?: pulumi.CustomResourceOptions);
}
export type Speed = "slow" | "fast";
export interface OrderArgs {
  kind: pulumi.Input<"Order">;
  customer: pulumi.Input<string>;
  /** @deprecated Use `payments`. */
  card?: pulumi.Input<string>;
  speed?: pulumi.Input<string | Speed>;
  draft?: boolean;
  extra?: any;
  then?: pulumi.Input<string>;
  timeouts?: pulumi.Input<CustomTimeouts>;
  describe?: (customer: string) => string;
  address?: pulumi.Input<inputs.shop.Address>;
  giftFor?: pulumi.Input<string | inputs.shop.Address>;
  notes?: pulumi.Input<pulumi.Input<string>[]>;
  grid?: pulumi.Input<pulumi.Input<pulumi.Input<number>[]>[]>;
  lines?: pulumi.Input<pulumi.Input<inputs.shop.Line>[]>;
  payments?: pulumi.Input<pulumi.Input<inputs.shop.Cash | inputs.shop.Voucher>[]>;
  tags?: pulumi.Input<{ [key: string]: pulumi.Input<string> }>;
  depots?: pulumi.Input<{ [key: string]: pulumi.Input<inputs.shop.Address> }>;
  details?: pulumi.Input<inputs.shop.Details>;
}

export declare function getPrice(args: GetPriceArgs, opts?: pulumi.InvokeOptions): Promise<{ sku: string }>;
export interface GetPriceArgs {
  sku: string;
  regions?: string[];
}
export declare function listDepots(args?: ListDepotsArgs, opts?: pulumi.InvokeOptions): Promise<object>;
export interface ListDepotsArgs {
  near?: string;
}
export declare function parseSku(text: string, opts?: pulumi.InvokeOptions): Promise<object>;
