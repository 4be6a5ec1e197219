import * as pulumi from "@pulumi/pulumi";

export declare namespace shop {
  interface Address {
    city: pulumi.Input<string>;
    forwardTo?: pulumi.Input<Address>;
  }
  interface Line {
    sku: pulumi.Input<string>;
    count?: pulumi.Input<number>;
  }
  interface Cash {
    type: pulumi.Input<"Cash">;
  }
  interface Voucher {
    type: pulumi.Input<"Voucher">;
    code: pulumi.Input<string>;
  }
  interface Details {
    source?: pulumi.Input<string>;
    [other: string]: any;
  }
}
