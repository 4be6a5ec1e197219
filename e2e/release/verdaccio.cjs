const path = require("node:path");
const { runServer } = require("verdaccio");

const [folder] = process.argv.slice(2);
process.on("disconnect", () => process.exit());

runServer({
  configPath: path.join(folder, "config.yaml"),
  storage: path.join(folder, "storage"),
  uplinks: {},
  packages: { "@pulumi-builders/*": { access: "$all", publish: "$all" } },
  max_body_size: "100mb",
  web: { enable: false },
  log: { type: "stdout", level: "fatal" },
}).then((server) => server.listen(0, "127.0.0.1", () => process.send(server.address().port)));
