apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: example.com
  names: { kind: Order }
  versions:
    - name: v1
      served: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [customer]
              properties:
                customer: { type: string }
                coupon: { type: string, nullable: true }
                notes: { type: array, items: { type: string, nullable: true } }
                depots:
                  type: object
                  properties:
                    matchLabels: { type: object, additionalProperties: { type: string } }
            status:
              type: object
              properties:
                shipped: { type: boolean }
