import * as pulumi from "@pulumi/pulumi";
export declare namespace meta {
  namespace v1 {
    interface ObjectMeta {
      name?: pulumi.Input<string>;
    }
    interface LabelSelector {
      matchLabels?: pulumi.Input<{ [key: string]: pulumi.Input<string> }>;
      matchExpressions?: pulumi.Input<pulumi.Input<string>[]>;
    }
  }
}
