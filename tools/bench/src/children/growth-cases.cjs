// Edits whose cost should grow with their input and no faster. `build` makes a field with an item for each number, and
// calls `recorded` at the end of its block. `few` is the smaller of the two counts that are compared.
const pulumi = require("@pulumi/pulumi");
const { policyDocumentArgs } = require("@pulumi-builders/aws/iam/inputs");
const { keyArgs } = require("@pulumi-builders/aws/kms");
const { containerArgs, podSpecArgs } = require("@pulumi-builders/kubernetes/core/v1/inputs");
const { releaseArgs } = require("@pulumi-builders/kubernetes/helm/v3");

const inField = (args, start, field, few, edit) => ({
  few,
  build: (numbers, recorded) =>
    args(start, (builder) => {
      edit(builder[field], numbers);
      recorded();
    })[field],
});
const inPod = (...rest) => inField(podSpecArgs, { containers: [] }, ...rest);
const inContainer = (...rest) => inField(containerArgs, { name: "app" }, ...rest);

const adding = (field, base, item) =>
  inPod(field, 5000, (target, numbers) => {
    target(base());
    for (const i of numbers) target.add(item(i));
  });
const volume = (i) => ({ name: `v${i}` });
const entry = (i) => [`k${i}`, "v"];
const variables = (numbers, value) => numbers.map((i) => ({ name: `V${i}`, value }));
const statement = (i) => ({ Sid: `s${i}`, Effect: "Allow" });

module.exports = {
  "add to a list": adding("volumes", () => [], volume),
  "add to an Output of a list": adding("volumes", () => pulumi.output([]), volume),
  "add to a map": adding("nodeSelector", () => ({}), entry),
  "add to an Output of a map": adding("nodeSelector", () => pulumi.output({}), entry),

  "$merge by key": {
    few: 2000,
    build: (numbers) =>
      containerArgs({ name: "app", env: variables(numbers.slice(numbers.length / 2), "a") }, (c) =>
        c.$merge({ env: variables(numbers, "b") }),
      ).env,
  },
  addMissing: inContainer("env", 2000, (env, numbers) => {
    env(variables(numbers.slice(numbers.length / 2), "a"));
    env.addMissing(...variables(numbers, "a"));
  }),
  $json: {
    ...inField(keyArgs, {}, "policy", 2000, (policy, numbers) => {
      const half = numbers.length / 2;
      policy(JSON.stringify({ Version: "2012-10-17", Statement: numbers.slice(0, half).map(statement) }));
      for (const i of numbers.slice(half)) policy.$json(policyDocumentArgs).Statement.add(statement(i));
    }),
    itemsOf: (text) => JSON.parse(text).Statement,
  },

  "remove values": inContainer("args", 5000, (args, numbers) => {
    args(numbers.flatMap((i) => [`keep${i}`, `drop${i}`]));
    args.remove(...numbers.map((i) => `drop${i}`));
  }),
  "$defaults that hold Outputs": inPod("nodeSelector", 1000, (selector, numbers) => {
    for (const i of numbers) selector.$defaults({ [`k${i}`]: pulumi.output("v") });
  }),
  "Output parts in an any field": {
    ...inField(releaseArgs, { chart: "c" }, "values", 1000, (values, numbers) => {
      for (const i of numbers) values.$use({ deep: pulumi.output({ [`k${i}`]: i }) });
    }),
    itemsOf: ({ deep }) => Object.keys(deep),
  },
  "$check that reads every secret": inContainer("args", 1000, (args, numbers) => {
    args(numbers.map((i) => pulumi.secret(`a${i}`)));
    args.$check((all) => all.every((it) => it !== ""), "has an empty one");
  }),
  "edit over names that are Outputs": inContainer("env", 1000, (env, numbers) => {
    env(numbers.map((i) => ({ name: pulumi.output(`V${i}`) })));
    env.edit({ name: "V0" }, (variable) => variable.value("a"));
  }),
};
