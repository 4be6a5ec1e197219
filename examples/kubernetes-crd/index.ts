// `npm install` generates ./builders/crds from ./crds. The cluster must have the CRD: `kubectl apply -f crds`.
import type { Block } from "@pulumi-builders/kubernetes";
import type { PodSpecArgsBuilder } from "@pulumi-builders/kubernetes/core/v1/inputs";
import { backup, type BackupArgsBuilder } from "./builders/crds/ops.example.com/v1";

// Written for the SDK's type. It fits the CRD's copy of that type too.
const hardened: Block<PodSpecArgsBuilder> = (pod) => {
  pod.securityContext.runAsNonRoot(true);
  pod.containers.each((c) => c.securityContext.allowPrivilegeEscalation(false));
};

const nightly: Block<BackupArgsBuilder> = (b) => {
  b.spec.schedule("0 3 * * *");
  b.spec.destinations({ name: "near", url: "s3://backups-eu" });
  b.spec.runner.containers((c) => c.name("dump").image("registry.example.com/dump:2"));
  b.spec.runner.$use(hardened);
};

const orders = backup("orders", (b) => {
  b.$use(nightly);
  b.metadata.name("orders");
  b.spec.source((s) => s.engine("Postgres").service("orders-db").port(5432));
});

// As a Kustomize patch would have it. The CRD says that destinations merge by name.
const overlay = {
  spec: {
    keep: 30,
    destinations: [
      { name: "near", "storage-class": "hot" },
      { name: "far", url: "s3://backups-us", "storage-class": "cold" },
    ],
  },
};

backup("ledger", (b) => {
  b.$use(nightly);
  b.metadata.name("ledger");
  b.spec.source((s) => s.engine("MySQL").service("ledger-db").port("mysql").settings({ singleTransaction: true }));
  b.$merge(overlay);
});

export const lastSuccess = orders.status.lastSuccess;
