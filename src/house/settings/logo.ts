import { crc32, inflateSync } from "node:zlib";
import { MAX_LOGO_BYTES, MAX_LOGO_SIDE } from "../../protocol/limits.ts";
import { HouseError } from "../errors.ts";
import { beginsAsJpeg, sizeOfJpeg } from "../jpeg.ts";
import type { Logo } from "./settings-log.ts";

const DATA_URL = /^data:[\w/+.-]*;base64,([A-Za-z0-9+/]*={0,2})$/;
const PNG_SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");

const invalid = (reason: string): HouseError => new HouseError("invalid-logo", reason);
const damaged = (): HouseError => invalid("This picture is damaged or cut short. Save it again, or choose another.");

/** The picture in a data URL. Its type is taken from its bytes, and never from its label. An SVG could hold a script. */
export function logoIn(dataUrl: string): Logo {
  const base64 = DATA_URL.exec(dataUrl)?.[1];
  if (base64 === undefined) throw invalid("Send the logo as a data URL, which begins data:image/png;base64,");
  const file = Buffer.from(base64, "base64");
  if (file.length > MAX_LOGO_BYTES) throw invalid(`A logo may take at most ${MAX_LOGO_BYTES / 1024} KiB.`);

  if (file.subarray(0, PNG_SIGNATURE.length).equals(PNG_SIGNATURE)) {
    checkPng(file);
    return { type: "image/png", base64 };
  }
  if (!beginsAsJpeg(file)) throw invalid("A logo must be a PNG or a JPEG picture.");
  const size = sizeOfJpeg(file);
  if (!size) throw damaged();
  checkSides(size.width, size.height);
  return { type: "image/jpeg", base64 };
}

function checkSides(width: number, height: number): void {
  if (width === 0 || height === 0) throw damaged();
  if (Math.max(width, height) > MAX_LOGO_SIDE)
    throw invalid(`This picture is ${width} by ${height} pixels. A logo may have at most ${MAX_LOGO_SIDE} a side.`);
}

/** By a PNG's colour type. */
const SAMPLES_PER_PIXEL: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

function checkPng(file: Buffer): void {
  const chunks = chunksOf(file);
  const header = chunks[0];
  if (header?.name !== "IHDR" || header.data.length !== 13 || chunks.at(-1)?.name !== "IEND") throw damaged();
  const [width, height] = [header.data.readUInt32BE(0), header.data.readUInt32BE(4)];
  checkSides(width, height);

  const [depth, samples] = [header.data.readUInt8(8), SAMPLES_PER_PIXEL[header.data.readUInt8(9)]];
  if (!samples || ![1, 2, 4, 8, 16].includes(depth)) throw damaged();
  // Each row begins with a byte for its filter. An interlaced picture has more rows, but under four times as many.
  const least = height * (1 + Math.ceil((width * samples * depth) / 8));
  const packed = Buffer.concat(chunks.flatMap(({ name, data }) => (name === "IDAT" ? [data] : [])));
  if (unpackedLength(packed, least + 8 * height + 16) < least) throw damaged();
}

/** Each chunk is its length, its name, its data and a checksum. */
function chunksOf(file: Buffer): { name: string; data: Buffer }[] {
  const chunks = [];
  for (let start = PNG_SIGNATURE.length; start < file.length; ) {
    if (start + 12 > file.length) throw damaged();
    const end = start + 8 + file.readUInt32BE(start);
    if (end + 4 > file.length || crc32(file.subarray(start + 4, end)) !== file.readUInt32BE(end)) throw damaged();
    chunks.push({ name: file.toString("latin1", start + 4, start + 8), data: file.subarray(start + 8, end) });
    start = end + 4;
  }
  return chunks;
}

function unpackedLength(packed: Buffer, most: number): number {
  try {
    return inflateSync(packed, { maxOutputLength: most }).length;
  } catch {
    throw damaged();
  }
}
