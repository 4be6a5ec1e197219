import * as pulumi from "@pulumi/pulumi";
export declare class CustomResource extends pulumi.CustomResource {
  constructor(name: string, args: pulumi.Inputs, opts?: pulumi.CustomResourceOptions);
}
