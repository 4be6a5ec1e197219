import { fork } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { writeTree } from "../support/project";

export interface Registry {
  readonly url: string;
  /** Points npm at this registry and no other, without the user's own settings and tokens. */
  readonly environment: NodeJS.ProcessEnv;
  versions(name: string): Promise<string[]>;
  manifest(name: string, version: string): Promise<object>;
  stop(): void;
}

/** A verdaccio on loopback with no uplinks. */
export async function startRegistry(folder: string): Promise<Registry> {
  const server = fork(path.join(__dirname, "verdaccio.cjs"), [folder], { execArgv: [] });
  const [port] = await Promise.race([
    once(server, "message"),
    once(server, "exit").then(([code]) => Promise.reject(new Error(`verdaccio exited with ${code}.`))),
  ]);
  const url = `http://127.0.0.1:${port}/`;
  // npm publishes only with a token, though this registry takes any.
  const npmrc = [`registry=${url}`, `@pulumi-builders:registry=${url}`, `//127.0.0.1:${port}/:_authToken=test`];
  writeTree(folder, { npmrc: npmrc.join("\n") });

  const settings = { registry: url, userconfig: path.join(folder, "npmrc"), cache: path.join(folder, "npm-cache") };
  const all = { ...settings, noproxy: "127.0.0.1", provenance: "false", audit: "false", update_notifier: "false" };
  return {
    url,
    environment: Object.fromEntries(
      Object.entries(all).flatMap(([key, value]) => [
        [`npm_config_${key}`, value],
        [`NPM_CONFIG_${key.toUpperCase()}`, value],
      ]),
    ),
    async versions(name) {
      const response = await fetch(`${url}${name}`);
      return response.status === 404 ? [] : Object.keys((await response.json()).versions);
    },
    manifest: async (name, version) => (await fetch(`${url}${name}/${version}`)).json(),
    stop: () => void server.kill(),
  };
}
