/** A program in plain-SDK form. */
export interface Program {
  /** `aws s3.Bucket #2` is the second example of that resource, and `aws s3.Bucket filled` sets all its fields. */
  readonly id: string;
  readonly code: string;
}
