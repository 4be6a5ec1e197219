import * as sdk from "@pulumi/aws-native/s3";
import { bucket } from "./builders/aws-native/s3";
import { later, type Comparison } from "./comparison";

export const comparisons: Comparison[] = [
  {
    title: "a bucket",
    plain: () =>
      new sdk.Bucket("logs", {
        versioningConfiguration: { status: sdk.BucketVersioningConfigurationStatus.Enabled },
        tags: [{ key: "team", value: later("team", "web") }],
      }),
    built: (): sdk.Bucket =>
      bucket("logs", (b) => {
        b.versioningConfiguration.status("Enabled");
        // This item's type is in the SDK's top level.
        b.tags((t) => t.key("team").value(later("team", "web")));
      }),
  },
];

// @ts-expect-error The enum has no such value.
export const wrong = () => bucket("logs", (b) => b.versioningConfiguration.status("On"));
