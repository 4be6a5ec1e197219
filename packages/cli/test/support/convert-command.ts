import { Command } from "commander";
import { vi } from "vitest";
import { addConvertCommand } from "../../src/convert/command";

/** Runs the command in this process. */
export async function convert(...args: string[]) {
  const messages: string[] = [];
  let output = "";
  vi.spyOn(console, "error").mockImplementation((message) => messages.push(message));
  vi.spyOn(process.stdout, "write").mockImplementation((text) => Boolean((output += text)));
  const program = new Command();
  addConvertCommand(program);
  await program.parseAsync(["convert", ...args], { from: "user" });
  const { exitCode = 0 } = process;
  process.exitCode = undefined;
  vi.restoreAllMocks();
  return { output, messages, exitCode };
}
