name: kubernetes-crd
runtime: nodejs
description: Custom resources, with builders that are generated from their CRD
