/** A picture or a mark that cannot be used. Its message is written for the user. */
export class CameraError extends Error {
  override readonly name = "CameraError";
}
