import path from "node:path";
import { workspaceRoot } from "@pulumi-builders/provider-build";

export const siteFolder: string = path.join(workspaceRoot, "dist/reference");
