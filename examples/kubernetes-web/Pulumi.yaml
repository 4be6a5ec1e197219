name: kubernetes-web
runtime: nodejs
description: A Deployment and its Service, and a Pod that waits behind scheduling gates
