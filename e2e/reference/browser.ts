import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";

export function launchChromium() {
  const executablePath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, "chromium"))
    .find(existsSync);
  if (executablePath === undefined) throw new Error("These tests need `chromium` on PATH.");
  const offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--no-first-run", ...offline] });
}

/** Serves a folder on loopback, only below a base path. */
export async function serve(folder: string) {
  const base = "/some/base";
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${base}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}/`, close: () => server.close() };
}
