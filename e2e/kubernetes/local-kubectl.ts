import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { afterAll, beforeAll } from "vitest";
import { requireProgram } from "../support/programs";
import { run, scratchFolder, writeTree } from "../support/project";

type PatchLocally = (manifests: string, patch: object, type?: "strategic" | "merge") => Promise<any[]>;

/** `kubectl patch --local`, which gives each object of the manifests. Call it at the top level of a test file. */
export function localKubectl(): PatchLocally {
  const folder = scratchFolder("kubectl");
  // Even with --local kubectl asks a server, and goes on without an answer. It must find this one, and not a cluster.
  const server = createServer((_, response) => response.writeHead(404).end());
  beforeAll(async () => {
    await requireProgram("kubectl", ["version", "--client"], "kubernetes-client");
    await once(server.listen(0, "127.0.0.1"), "listening");
  });
  afterAll(() => void server.close());

  return async (manifests, patch, type = "strategic") => {
    writeTree(folder, { kubeconfig: "", manifests });
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const flags = ["--server", address, "-f", "manifests", "-o", "json", "--type", type, "-p", JSON.stringify(patch)];
    const env = { KUBECONFIG: path.join(folder, "kubeconfig"), HOME: folder };
    const output = await run(folder, "kubectl", ["patch", "--local", ...flags], env);
    return output.split(/^(?={)/m).map((text) => JSON.parse(text));
  };
}
