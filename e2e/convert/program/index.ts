import * as k8s from "@pulumi/kubernetes";
import * as random from "@pulumi/random";
import { Web } from "./lib/web";

export function main(): void {
  const password = new random.RandomPassword("db", { length: 24, special: false });
  const secret = new k8s.core.v1.Secret("db", { stringData: { password: password.result } });
  new Web("shop", { labels: { app: "shop" }, secret }).allow(443);
}
