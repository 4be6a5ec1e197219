export { kubernetesSdk } from "./kubernetes/sdk";
export { readSchemas, type SchemaOptions } from "./read-schemas";
export { readDocuments, readDocumentsIn, type Document } from "./yaml/documents";
export { isMapping, type Mapping } from "./yaml/values";
