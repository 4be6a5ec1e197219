import { expect, test } from "vitest";
import { lowerFirst } from "../src";

test.each([
  ["Bucket", "bucket"],
  ["APIService", "apiService"],
  ["EC2Fleet", "ec2Fleet"],
  ["S3Bucket", "s3Bucket"],
  ["VPC", "vpc"],
  ["V2Api", "v2Api"],
  ["Ec2Host", "ec2Host"],
  ["ARecord", "aRecord"],
  ["K8sCluster", "k8sCluster"],
  ["alreadyLower", "alreadyLower"],
])("%s becomes %s", (given, want) => {
  expect(lowerFirst(given)).toBe(want);
});
