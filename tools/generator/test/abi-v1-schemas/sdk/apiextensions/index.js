const pulumi = require("@pulumi/pulumi");

exports.CustomResource = class extends pulumi.CustomResource {
  constructor(name, args, opts) {
    super(`kubernetes:${args.apiVersion}:${args.kind}`, name, args, opts);
  }
};
