const pulumi = require("@pulumi/pulumi");

class Order extends pulumi.CustomResource {
  static __pulumiType = "ruled:shop:Order";
  constructor(name, args, opts) {
    const resourceInputs = { ...args };
    // prettier-ignore
    resourceInputs["speed"] = (args?.speed) ?? "slow";
    super(Order.__pulumiType, name, resourceInputs, opts);
  }
}

class Depot extends pulumi.CustomResource {
  static __pulumiType = "ruled:shop:Depot";
  constructor(name, args, opts) {
    super(Depot.__pulumiType, name, args, opts);
  }
}

class Custom extends pulumi.CustomResource {
  constructor(name, args, opts) {
    super(`ruled:custom:${args.kind}`, name, args, opts);
  }
}

module.exports = { Order, Depot, Custom };
