import * as sdk from "@pulumi/gcp/storage";
import { bucket } from "./builders/gcp/storage";
import { later, type Comparison } from "./comparison";

export const comparisons: Comparison[] = [
  {
    title: "a bucket",
    plain: () =>
      new sdk.Bucket("logs", {
        location: later("location", "EU"),
        lifecycleRules: [{ action: { type: "Delete" }, condition: { age: 30 } }],
        versioning: { enabled: true },
      }),
    built: (): sdk.Bucket =>
      bucket("logs", (b) => {
        b.location(later("location", "EU"));
        b.lifecycleRules((r) => r.action({ type: "Delete" }).condition((c) => c.age(30)));
        b.versioning.enabled(true);
      }),
  },
];

// @ts-expect-error `location` is required.
export const incomplete = () => bucket("logs", (b) => b.forceDestroy(true));
