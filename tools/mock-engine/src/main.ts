// `npm start [-- <program>…]`: shows what each program, by default each example, would send to the engine.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { formatRequest } from "./format";
import { runProject } from "./project";

async function show(location: string): Promise<boolean> {
  if (!existsSync(location)) {
    console.error(`error: ${location} does not exist. Give a Pulumi program's folder or its main file.`);
    return false;
  }
  console.log(`# ${path.relative(userFolder, location) || "."}\n`);
  const { requests, errors } = await runProject(location);
  for (const request of requests) console.log(`${formatRequest(request)}\n`);
  for (const error of errors) console.error(error);
  return errors.length === 0;
}

async function main(): Promise<void> {
  const examples = path.resolve(__dirname, "../../../examples");
  const given = process.argv.slice(2).map((location) => path.resolve(userFolder, location));
  for (const location of given.length > 0 ? given : readdirSync(examples).map((name) => path.join(examples, name))) {
    if (!(await show(location))) process.exitCode = 1;
  }
}

// npm runs scripts from the workspace's root.
const userFolder = process.env["INIT_CWD"] ?? process.cwd();

void main();
