import path from "node:path";
import JsVersionActions from "@nx/js/src/release/version-actions";
import { readProvider, workspaceRoot } from "@pulumi-builders/workspace";
import { providerVersionFor } from "./next";
import { releasedVersions } from "./released";

export { afterAllProjectsVersioned } from "@nx/js/src/release/version-actions";

type Calculate = JsVersionActions["calculateNewVersion"];

/** How `nx release` chooses a version here. */
export default class VersionActions extends JsVersionActions {
  override async calculateNewVersion(...args: Parameters<Calculate>): ReturnType<Calculate> {
    const [current, request] = args;
    const folder = path.join(workspaceRoot, this.projectGraphNode.data.root);
    const released = releasedVersions(folder);

    const provider = readProvider(folder);
    if (provider !== undefined) {
      const newVersion = providerVersionFor(request, provider.sdkVersion, released);
      return { newVersion, logText: `❓ Chose ${newVersion}, to mirror ${provider.sdkName} ${provider.sdkVersion}` };
    }
    if (released.length === 0 && ["major", "minor", "patch"].includes(request)) {
      return { newVersion: current!, logText: `❓ Kept ${current} for the first release` };
    }
    return super.calculateNewVersion(...args);
  }
}
