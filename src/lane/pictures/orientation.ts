import type { Picture } from "../camera/picture.ts";

const EXIF_SEGMENT = 0xffe1;
const START_OF_SCAN = 0xffda;
const ORIENTATION_TAG = 0x0112;
const AS_STORED = 1;

/** A telephone stores its picture as the sensor lay, with a number from 1 to 8 that says how to show it. */
export function orientationOf(jpeg: Buffer): number {
  for (let at = 2; at + 4 <= jpeg.length && jpeg.readUInt16BE(at) !== START_OF_SCAN; ) {
    const end = at + 2 + jpeg.readUInt16BE(at + 2);
    const isExif = jpeg.readUInt16BE(at) === EXIF_SEGMENT && jpeg.toString("latin1", at + 4, at + 10) === "Exif\0\0";
    if (isExif) return orientationIn(jpeg.subarray(at + 10, end));
    at = end;
  }
  return AS_STORED;
}

function orientationIn(tiff: Buffer): number {
  const littleEndian = tiff.toString("latin1", 0, 2) === "II";
  const numberAt = (at: number, bytes: number): number => {
    if (at + bytes > tiff.length) return 0;
    return littleEndian ? tiff.readUIntLE(at, bytes) : tiff.readUIntBE(at, bytes);
  };
  const directory = numberAt(4, 4);
  for (let entry = 0; entry < numberAt(directory, 2); entry++) {
    const at = directory + 2 + 12 * entry;
    if (numberAt(at, 2) === ORIENTATION_TAG) return numberAt(at + 8, 2);
  }
  return AS_STORED;
}

/** The picture as a viewer shows it, which is where its owner read the marks off. */
export function upright(stored: Picture, orientation: number): Picture {
  if (orientation <= AS_STORED || orientation > 8) return stored;
  const sideways = orientation >= 5;
  const fromRight = [2, 3, 7, 8].includes(orientation);
  const fromBottom = [3, 4, 6, 7].includes(orientation);
  const [width, height] = sideways ? [stored.height, stored.width] : [stored.width, stored.height];
  const data = new Uint8Array(stored.data.length);
  for (let y = 0, from = 0; y < stored.height; y++) {
    const down = fromBottom ? stored.height - 1 - y : y;
    for (let x = 0; x < stored.width; x++) {
      const across = fromRight ? stored.width - 1 - x : x;
      const to = 4 * (sideways ? across * width + down : down * width + across);
      for (let channel = 0; channel < 4; channel++) data[to + channel] = stored.data[from++] ?? 0;
    }
  }
  return { width, height, data };
}
