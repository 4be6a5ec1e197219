import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

/** The variables that point the Pulumi CLI at a backend, a home and stand-in plugins in `folder`, and at nothing else. */
export function prepareEngine(folder: string): NodeJS.ProcessEnv {
  const plugins = path.join(folder, "plugins");
  mkdirSync(plugins, { recursive: true });
  const installStandIn = (name: string, script: string, args = ""): void => {
    const command = `exec "${process.execPath}" "${path.join(__dirname, script)}" ${args} "$@"`;
    writeFileSync(path.join(plugins, name), `#!/bin/sh\n${command}\n`, { mode: 0o755 });
  };
  installStandIn("pulumi-language-nodejs", "stand-in-language-host.cjs");
  for (const provider of ["aws", "azure-native", "kubernetes"]) {
    const { version } = require(`@pulumi/${provider}/package.json`) as { version: string };
    installStandIn(`pulumi-resource-${provider}`, "stand-in-provider.cjs", version);
  }

  const inherited = Object.keys(process.env).filter((name) => name.startsWith("PULUMI_"));
  return {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    PATH: `${plugins}${path.delimiter}${process.env["PATH"]}`,
    PULUMI_HOME: path.join(folder, "home"),
    PULUMI_BACKEND_URL: `file://${folder}`,
    PULUMI_CONFIG_PASSPHRASE: "e2e",
    PULUMI_SKIP_UPDATE_CHECK: "true",
    PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
    // For saved plans.
    PULUMI_EXPERIMENTAL: "true",
  };
}
