import type { Picture } from "../camera/picture.ts";
import { shrunk } from "../camera/shrink.ts";
import { decodePicture, encodeJpeg } from "../pictures/pictures.ts";

export function decode({ bytes, maxWidth }: { bytes: Uint8Array; maxWidth: number }): Picture {
  const picture = decodePicture(bytes);
  return picture.width > maxWidth ? shrunk(picture, maxWidth) : picture;
}

export const encode = ({ picture, maxWidth }: { picture: Picture; maxWidth: number }): Uint8Array =>
  encodeJpeg(picture, maxWidth);
