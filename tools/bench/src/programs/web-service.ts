/** A program as users write one: the SDK's root, six of its modules, enums, type annotations, `get` and `config`. */
export const webService = `import * as aws from "@pulumi/aws";
import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();
const region: aws.Region = aws.config.requireRegion();
const size = config.get<aws.ec2.InstanceType>("size") ?? aws.ec2.InstanceType.T3_Micro;
const tags: aws.Tags = { project: pulumi.getProject(), stack: pulumi.getStack() };

const vpc = new aws.ec2.Vpc("main", { cidrBlock: "10.0.0.0/16", enableDnsHostnames: true, tags });
const subnets: aws.ec2.Subnet[] = ["a", "b"].map(
  (zone, index) =>
    new aws.ec2.Subnet(zone, { vpcId: vpc.id, availabilityZone: region + zone, cidrBlock: \`10.0.\${index}.0/24\`, tags }),
);
const subnetIds = subnets.map((subnet) => subnet.id);

function allow(port: number): aws.types.input.ec2.SecurityGroupIngress {
  return { protocol: aws.ec2.ProtocolType.TCP, fromPort: port, toPort: port, cidrBlocks: ["10.0.0.0/16"] };
}
const group = new aws.ec2.SecurityGroup("main", { vpcId: vpc.id, ingress: [allow(443), allow(5432)], tags });

const image = aws.ec2.getAmiOutput({
  mostRecent: true,
  owners: ["amazon"],
  filters: [{ name: "name", values: ["al2023-ami-*-x86_64"] }],
});
new aws.ec2.Instance("bastion", {
  ami: image.id,
  instanceType: size,
  subnetId: subnets[0].id,
  vpcSecurityGroupIds: [group.id],
  rootBlockDevice: { volumeSize: 20, encrypted: true },
  tags,
});

const database = new aws.rds.Instance("main", {
  engine: "postgres",
  instanceClass: aws.rds.InstanceType.T3_Micro,
  storageType: aws.rds.StorageType.GP3,
  allocatedStorage: 20,
  username: "app",
  password: config.requireSecret("password"),
  dbSubnetGroupName: new aws.rds.SubnetGroup("main", { subnetIds, tags }).name,
  vpcSecurityGroupIds: [group.id],
});

const uploads = new aws.s3.Bucket("uploads", { tags });
new aws.s3.BucketVersioning("uploads", { bucket: uploads.id, versioningConfiguration: { status: "Enabled" } });
const releases = aws.s3.Bucket.get("releases", config.require("releases"));
const jobs = new aws.sqs.Queue("jobs", { visibilityTimeoutSeconds: 60, tags });

const trust: aws.iam.PolicyDocument = {
  Version: "2012-10-17",
  Statement: [{ Effect: "Allow", Action: "sts:AssumeRole", Principal: aws.iam.Principals.LambdaPrincipal }],
};
const role = new aws.iam.Role("worker", { assumeRolePolicy: JSON.stringify(trust), tags });
new aws.iam.RolePolicyAttachment("worker", {
  role: role.name,
  policyArn: aws.iam.ManagedPolicy.AWSLambdaVPCAccessExecutionRole,
});

export const worker: aws.lambda.Function = new aws.lambda.Function("worker", {
  role: role.arn,
  runtime: aws.lambda.Runtime.NodeJS22dX,
  handler: "index.handler",
  s3Bucket: releases.bucket,
  s3Key: "worker.zip",
  vpcConfig: { subnetIds, securityGroupIds: [group.id] },
  environment: { variables: { DATABASE: database.endpoint, UPLOADS: uploads.bucket } },
  tags,
});
new aws.lambda.EventSourceMapping("jobs", { eventSourceArn: jobs.arn, functionName: worker.name, batchSize: 10 });
`;
