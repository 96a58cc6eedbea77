import type { Picture } from "../camera/picture.ts";
import { shrunk } from "../camera/shrink.ts";
import { decodePicture } from "../pictures/pictures.ts";
import { WIDEST_FRAME } from "./limits.ts";

/** Null if it is no picture. */
export default function frameOf(bytes: Uint8Array): Picture | null {
  try {
    const picture = decodePicture(bytes);
    return picture.width > WIDEST_FRAME ? shrunk(picture, WIDEST_FRAME) : picture;
  } catch {
    return null;
  }
}
