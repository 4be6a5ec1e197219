const pulumi = require("@pulumi/pulumi");

exports.Order = class Order extends pulumi.CustomResource {
  static __pulumiType = "frozen:shop:Order";
  constructor(name, args, opts) {
    const resourceInputs = { ...args, describe: args.describe?.(args.customer) };
    resourceInputs["card"] = args.card ? pulumi.secret(args.card) : undefined;
    super(Order.__pulumiType, name, resourceInputs, opts);
  }
};

exports.getPrice = (args, opts) => pulumi.runtime.invoke("frozen:shop:getPrice", args, opts);
exports.listDepots = (args, opts) => pulumi.runtime.invoke("frozen:shop:listDepots", args ?? {}, opts);
exports.parseSku = (text, opts) => pulumi.runtime.invoke("frozen:shop:parseSku", { text }, opts);
