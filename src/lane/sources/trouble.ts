/** What is wrong with a camera, as a sentence for the desk. It never holds the camera's address. */
export class CameraTrouble extends Error {
  override readonly name = "CameraTrouble";
}

export const NO_ANSWER = "The camera does not answer at its address.";
export const WRONG_PASSWORD = "The camera refused the user or the password in its address.";

/** A camera's compressed picture may have this many bytes. */
export const MAX_PICTURE_BYTES = 16 * 1024 * 1024;

export const tooLarge = (): CameraTrouble =>
  new CameraTrouble("The camera sent over 16 MB without finishing a picture. Choose a smaller picture in the camera.");
