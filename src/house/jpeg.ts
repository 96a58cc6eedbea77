const START = 0xffd8;
const END = 0xffd9;
/** Baseline, extended and progressive frames, which are those that browsers show. */
const FRAME_MARKERS = [0xffc0, 0xffc1, 0xffc2];
const SCAN_MARKER = 0xffda;

export const beginsAsJpeg = (file: Buffer): boolean => file.length >= 2 && file.readUInt16BE() === START;

/** Null unless it is a whole JPEG. Each segment before the pixels is a marker and a length. */
export function sizeOfJpeg(file: Buffer): { width: number; height: number } | null {
  if (!beginsAsJpeg(file) || file.readUInt16BE(file.length - 2) !== END) return null;
  let size = null;
  for (let start = 2; start + 9 <= file.length && file[start] === 0xff; start += 2 + file.readUInt16BE(start + 2)) {
    const marker = file.readUInt16BE(start);
    if (marker === SCAN_MARKER) return size;
    if (FRAME_MARKERS.includes(marker))
      size = { width: file.readUInt16BE(start + 7), height: file.readUInt16BE(start + 5) };
  }
  return null;
}
