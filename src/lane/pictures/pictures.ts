import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { CameraError } from "../camera/camera-error.ts";
import type { Picture } from "../camera/picture.ts";
import { shrunk } from "../camera/shrink.ts";
import { orientationOf, upright } from "./orientation.ts";

/** Enough for a telephone's camera. Decoding takes about 20 bytes a pixel. */
const MAX_MEGAPIXELS = 26;
const JPEG_QUALITY = 80;

const JPEG_START = Buffer.from([0xff, 0xd8]);
const PNG_START = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");

/** Opens a JPEG or a PNG, the right way up. It throws a `CameraError` for anything else. */
export function decodePicture(bytes: Uint8Array): Picture {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const startsWith = (start: Buffer): boolean => file.subarray(0, start.length).equals(start);
  const decode = startsWith(JPEG_START) ? decodeJpeg : startsWith(PNG_START) ? decodePng : null;
  if (!decode) throw new CameraError("This is not a JPEG or PNG picture. Save it as one of those.");
  try {
    return decode(file);
  } catch (cause) {
    // The JPEG decoder's errors differ in their words alone.
    const tooLarge = cause instanceof RangeError || String(cause).includes("limit exceeded");
    const message = tooLarge
      ? `This picture has more than ${MAX_MEGAPIXELS} megapixels. Save a smaller one.`
      : "This picture is damaged or cut short.";
    throw new CameraError(message, { cause });
  }
}

function decodeJpeg(file: Buffer): Picture {
  const { width, height, data } = jpeg.decode(file, {
    useTArray: true,
    maxResolutionInMP: MAX_MEGAPIXELS,
    maxMemoryUsageInMB: 1024,
  });
  return upright({ width, height, data }, orientationOf(file));
}

function decodePng(file: Buffer): Picture {
  if (file.length < PNG_START.length + 8) throw new Error("no size");
  const pixels = file.readUInt32BE(PNG_START.length) * file.readUInt32BE(PNG_START.length + 4);
  if (pixels > MAX_MEGAPIXELS * 1e6) throw new RangeError("too many pixels");
  const { width, height, data } = PNG.sync.read(file);
  return { width, height, data };
}

/** A JPEG of the picture, made smaller if it is wider than `maxWidth`. */
export function encodeJpeg(picture: Picture, maxWidth: number = picture.width): Uint8Array {
  return jpeg.encode(picture.width > maxWidth ? shrunk(picture, maxWidth) : picture, JPEG_QUALITY).data;
}
