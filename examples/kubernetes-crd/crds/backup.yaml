apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.ops.example.com
spec:
  group: ops.example.com
  scope: Namespaced
  names: { kind: Backup, plural: backups }
  versions:
    - name: v1
      served: true
      storage: true
      subresources: { status: {} }
      schema:
        openAPIV3Schema:
          description: Copies a database to one or more buckets, on a schedule.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [schedule, source, keep]
              properties:
                schedule:
                  description: When it runs, in cron syntax.
                  type: string
                keep:
                  description: How many copies are kept.
                  type: integer
                  default: 7
                source:
                  type: object
                  required: [engine, service]
                  properties:
                    engine: { type: string, enum: [Postgres, MySQL] }
                    service: { type: string }
                    port:
                      description: The Service's port, by number or by name.
                      x-kubernetes-int-or-string: true
                    settings:
                      description: Passed on to the engine's dump tool.
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                destinations:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name, url]
                    properties:
                      name: { type: string }
                      url: { type: string }
                      storage-class: { type: string, enum: [hot, cold] }
                runner:
                  description: The Pod that makes the copy.
                  type: object
                  required: [containers]
                  properties:
                    serviceAccountName: { type: string }
                    securityContext:
                      type: object
                      properties:
                        runAsNonRoot: { type: boolean }
                        runAsUser: { type: integer }
                    containers:
                      type: array
                      items:
                        type: object
                        required: [name]
                        properties:
                          name: { type: string }
                          image: { type: string }
                          args: { type: array, items: { type: string } }
                          securityContext:
                            type: object
                            properties:
                              allowPrivilegeEscalation: { type: boolean }
            status:
              type: object
              properties:
                lastSuccess:
                  description: When the last copy was finished.
                  type: string
