const pulumi = require("@pulumi/pulumi");

exports.Provider = class Provider extends pulumi.ProviderResource {
  static __pulumiType = "frozen";
  constructor(name, args, opts) {
    super(Provider.__pulumiType, name, { ...args }, opts);
  }
};
