name: alicloud-emr
runtime: nodejs
description: An E-MapReduce cluster whose task nodes run as pods in an ACK cluster
config:
  ackClusterId:
    type: string
    default: c0123456789abcdef0123456789abcdef
  vpcId:
    type: string
    description: The ACK cluster's VPC
    default: vpc-0123456789abcdefghijk
  vswitchId:
    type: string
    default: vsw-0123456789abcdefghijk
  zoneId:
    type: string
    default: cn-hangzhou-i
