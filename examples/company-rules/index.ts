import { Bucket, BucketPolicy } from "@pulumi/aws/s3";
import { ResourceGroup } from "@pulumi/azure-native/resources";
import * as pulumi from "@pulumi/pulumi";
import { enforce } from "./rules";
import { Shop } from "./shop";

enforce();

// From here on nothing knows of the rules.
const assets = new Bucket("assets", { tags: { team: "web" } });
const read = { Effect: "Allow", Principal: "*", Action: "s3:GetObject", Resource: "arn:aws:s3:::assets/*" };
new BucketPolicy("assets", { bucket: assets.id, policy: JSON.stringify({ Version: "2012-10-17", Statement: [read] }) });

new ResourceGroup("analytics", { location: "westeurope" });

new Shop("shop", { clients: new pulumi.Config().get("clients") ?? "10.0.0.0/16" });
