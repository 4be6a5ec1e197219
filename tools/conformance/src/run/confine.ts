import childProcess from "node:child_process";
import { Socket } from "node:net";

/**
 * Takes the network and child processes away from this process, for good. A program can't import either, but an
 * SDK's overlay may use them on its behalf: `yaml.ConfigFile` fetches URLs.
 */
export function confine(): void {
  const refuse = (what: string) => (): never => {
    throw new Error(`A program under conformance may not ${what}.`);
  };
  globalThis.fetch = async () => refuse("use the network")();
  Socket.prototype.connect = refuse("use the network");
  for (const name of ["exec", "execFile", "execFileSync", "execSync", "fork", "spawn", "spawnSync"] as const) {
    Object.assign(childProcess, { [name]: refuse("start a process") });
  }
}
