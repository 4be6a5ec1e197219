// A user's program over the stored builders. The test compiles it, and runs it on the modules as Node loads them.
import type { Table } from "@pulumi-builders/core/abi/v1";
import type * as top from "./builders";
import type { Block, Has, Part } from "./builders";
import type * as shop from "./builders/shop";
import type * as inputs from "./builders/shop/inputs";

export interface Builders {
  readonly top: typeof top;
  readonly shop: typeof shop;
  readonly inputs: typeof inputs;
}

const tagged: Block<Has<shop.OrderArgsBuilder, "tags">> = (o) => o.tags.add({ team: "web" });
const overrides: Part<shop.OrderArgsBuilder> = { timeouts: { update: "2m" }, extra: { b: 2 } };

export async function create({ top, shop, inputs }: Builders): Promise<void> {
  top.provider("default");
  shop.order("order", (o) => {
    o.customer("ada").card("4242").speed("overnight").draft(false).extra({ a: null }).then_("ship");
    o.timeouts({ create: "1m" }).describe((customer) => `for ${customer}`);
    o.address.city("Oslo");
    o.address.forwardTo((a) => a.city("Bergen"));
    o.giftFor((a) => a.city("Rome"));
    o.notes("a", "b")
      .notes.remove("a")
      .grid([[1]])
      .grid.add([2]);
    o.lines((l) => l.sku("pen"), false).lines.edit({ sku: "pen" }, (l) => l.count(2));
    o.payments(
      inputs.cashArgs(),
      inputs.voucherArgs((v) => v.code("V")),
    );
    o.tags(["tier", "gold"]).depots.upsert("north", (d) => d.city("Tromsø"));
    o.details((d) => d.source("web").campaign("spring"));
    o.$use(tagged, overrides);
  });
  const { sku } = await shop.getPrice((p) => p.sku("pen").regions("eu"));
  await shop.listDepots();
  await shop.parseSku(sku);
}

export const transform = ({ shop }: Builders) => shop.order.transform((o) => o.card("4000"));

export const path = ({ shop }: Builders): string => shop.order.path((o) => o.lines[0].count);

export const mistakes = ({ shop }: Builders): (() => unknown)[] => [
  // @ts-expect-error `customer` is required.
  () => shop.order("order", (o) => o.draft(true)),
  // @ts-expect-error So is a line's `sku`.
  () => shop.orderArgs((o) => o.customer("ada").lines((l) => l.count(1))),
  // @ts-expect-error The SDK takes no Promise here.
  () => shop.orderArgs((o) => o.customer("ada").draft(Promise.resolve(true))),
];

export const emptyTable = (sdk: Table["sdk"]): Table => ({ sdk, shapes: {} });
