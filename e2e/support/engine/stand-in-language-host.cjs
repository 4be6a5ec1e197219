// Stands in for pulumi-language-nodejs, which conda-forge's Pulumi CLI lacks. Like the real one, it leaves all the
// work to `@pulumi/pulumi/cmd/run` of the project, on the `node` that is on PATH.
const { spawn } = require("node:child_process");
const grpc = require("@grpc/grpc-js");
const { LanguageRuntimeService } = require("@pulumi/pulumi/proto/language_grpc_pb");
const { GetRequiredPluginsResponse, RunResponse } = require("@pulumi/pulumi/proto/language_pb");
const { PluginInfo } = require("@pulumi/pulumi/proto/plugin_pb");

const engineAddress = process.argv.at(-1);

function run({ request }, reply) {
  const cwd = request.getPwd();
  const args = [
    require.resolve("@pulumi/pulumi/cmd/run", { paths: [cwd] }),
    `--monitor=${request.getMonitorAddress()}`,
    `--engine=${engineAddress}`,
    `--project=${request.getProject()}`,
    `--stack=${request.getStack()}`,
    `--parallel=${request.getParallel()}`,
    `--pwd=${cwd}`,
    ...(request.getDryrun() ? ["--dry-run"] : []),
    ".",
  ];
  const env = { ...process.env, PULUMI_NODEJS_TYPESCRIPT: "true" };
  spawn("node", args, { cwd, env, stdio: ["ignore", "inherit", "inherit"] }).on("close", (code) => {
    reply(null, new RunResponse().setError(code === 0 ? "" : `the program exited with ${code}`));
  });
}

const server = new grpc.Server();
server.addService(LanguageRuntimeService, {
  run,
  getPluginInfo: (_, reply) => reply(null, new PluginInfo().setVersion("1.0.0")),
  getRequiredPlugins: (_, reply) => reply(null, new GetRequiredPluginsResponse()),
});
server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (error, port) => {
  if (error) throw error;
  process.stdout.write(`${port}\n`);
});
