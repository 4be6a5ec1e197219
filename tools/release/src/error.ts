/** A problem with the workspace or with what was asked for. Its message is all that a maintainer needs to see. */
export class ReleaseError extends Error {
  override readonly name = "ReleaseError";
}
