// A user's program over the stored builders. The test compiles it, and runs it on the modules as Node loads them.
import type * as top from "./builders";
import type * as shop from "./builders/shop";
import type * as inputs from "./builders/shop/inputs";

export interface Builders {
  readonly top: typeof top;
  readonly shop: typeof shop;
  readonly inputs: typeof inputs;
}

export function create({ top, shop, inputs }: Builders): void {
  const transforms = [
    top.resourcesWith("tags").transform((r) => r.tags.$defaults({ team: "web" })),
    inputs.lineArgs.transform((l) => l.count.$update((count) => count ?? 1)),
    shop.order.transform((o) => o.wrapping((w) => w)),
    shop.custom.transform((c) => c.tags.add({ custom: "yes" })),
  ];
  const patch = { lines: [{ sku: "pen", unit: "piece", count: 2 }, { sku: "ink" }], notes: ["a", "b"] };
  shop.order("order", (o) => o.customer("ada").lines({ sku: "pen" }).notes("a").$merge(patch), { transforms });
  shop.depot("depot", { tags: ["north"] }, { transforms });
  shop.custom("custom", { kind: "Gift" }, { transforms });
}

export function overridesDefault({ shop }: Builders): void {
  const transforms = [shop.order.transform((o) => o.$defaults({ speed: "fast" }))];
  shop.order("order", { customer: "ada" }, { transforms });
}
