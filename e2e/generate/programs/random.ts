import * as pulumi from "@pulumi/pulumi";
import * as sdk from "@pulumi/random";
import { randomShuffle } from "./builders/random";
import { later, type Comparison } from "./comparison";

export const comparisons: Comparison[] = [
  {
    title: "a shuffle",
    plain: () =>
      new sdk.RandomShuffle("zones", { inputs: ["a", later("zone", "b")], keepers: { token: pulumi.secret("t") } }),
    built: (): sdk.RandomShuffle =>
      randomShuffle("zones", (s) =>
        s
          .inputs("a")
          .inputs.add(later("zone", "b"))
          .keepers(["token", pulumi.secret("t")]),
      ),
  },
];

// @ts-expect-error `inputs` is required.
export const incomplete = () => randomShuffle("zones", (s) => s.seed("1"));
