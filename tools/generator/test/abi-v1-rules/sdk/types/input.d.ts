import * as pulumi from "@pulumi/pulumi";
export declare namespace shop {
  interface Line {
    sku: pulumi.Input<string>;
    unit?: pulumi.Input<string>;
    count?: pulumi.Input<number>;
  }
  interface Wrapping {
    paper?: pulumi.Input<string>;
  }
}
