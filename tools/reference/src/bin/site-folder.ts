import path from "node:path";
import { workspaceRoot } from "@pulumi-builders/workspace";

export const siteFolder: string = path.join(workspaceRoot, "dist/reference");
