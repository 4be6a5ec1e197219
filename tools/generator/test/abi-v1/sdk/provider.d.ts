import * as pulumi from "@pulumi/pulumi";

export declare class Provider extends pulumi.ProviderResource {
  static isInstance(obj: any): obj is Provider;
  constructor(name: string, args?: ProviderArgs, opts?: pulumi.ResourceOptions);
}
export interface ProviderArgs {
  region?: pulumi.Input<string>;
}
