name: azure-network-cloud
runtime: nodejs
description: A Kubernetes cluster with agent pools on Azure Operator Nexus
config:
  customLocationId:
    type: string
    description: The custom location of the Nexus cluster
    default: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/nexus/providers/Microsoft.ExtendedLocation/customLocations/site
  cniNetworkId:
    type: string
    description: The L3 network for the cluster's nodes
    default: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/nexus/providers/Microsoft.NetworkCloud/l3Networks/cni
  sshPublicKey:
    type: string
    default: ssh-ed25519 replace-with-your-key
