name: aws-batch-eks
runtime: nodejs
description: An AWS Batch job with init containers, on an EKS cluster that is set up for Batch
config:
  clusterArn:
    type: string
    default: arn:aws:eks:us-east-1:123456789012:cluster/batch
  instanceProfileArn:
    type: string
    description: The instance profile of the cluster's nodes
    default: arn:aws:iam::123456789012:instance-profile/batch-nodes
  subnetId:
    type: string
    default: subnet-0123456789abcdef0
  securityGroupId:
    type: string
    default: sg-0123456789abcdef0
