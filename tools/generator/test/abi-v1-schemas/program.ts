// A user's program over the stored builders. The test compiles it, and runs it on the modules as Node loads them.
import type { Output } from "@pulumi/pulumi";
import type { Block } from "./builders";
import type * as kinds from "./builders/example.com/v1";
import type * as meta from "./builders/meta/v1/inputs";

export interface Builders {
  readonly kinds: typeof kinds;
  readonly meta: typeof meta;
}

const north: Block<meta.LabelSelectorArgsBuilder> = (s) => s.matchLabels({ region: "north" });

export function create({ kinds, meta }: Builders): { shipped: Output<boolean | undefined> } {
  const transforms = [
    kinds.order.transform((o) => o.metadata.name("first")),
    meta.labelSelectorArgs.transform((s) => s.matchLabels.add({ open: "yes" })),
  ];
  const order = kinds.order(
    "order",
    (o) => o.spec((s) => s.customer("ada").coupon(null).notes("a", null).depots(north)),
    {
      transforms,
    },
  );
  return { shipped: order.status.shipped };
}

export function setsWhatItLacks({ kinds }: Builders): void {
  kinds.order("order", (o) => o.spec((s) => s.customer("ada").depots((d) => d.matchExpressions("a"))));
}
