name: web-service
runtime: nodejs
description: A component with company defaults that its caller can override, and hardening shared by three workloads
