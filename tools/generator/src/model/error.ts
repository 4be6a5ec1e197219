/** A problem with the SDK or with what was asked for. Its message is all that a user needs to see. */
export class GeneratorError extends Error {
  override readonly name = "GeneratorError";
}
