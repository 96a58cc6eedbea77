import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import type { Picture } from "../camera/picture.ts";
import { decodePicture, encodeJpeg } from "./pictures.ts";

/** Black, 32 by 16, with a white square in its top left corner. */
const flag = new PNG({ width: 32, height: 16 });
for (let pixel = 0; pixel < 32 * 16; pixel++) {
  const level = pixel % 32 < 8 && pixel < 8 * 32 ? 255 : 0;
  flag.data.set([level, level, level, 255], 4 * pixel);
}
const jpeg = Buffer.from(encodeJpeg(flag));
const png = PNG.sync.write(flag);

function whiteCorner({ width, height, data }: Picture) {
  const corners = {
    "top left": 0,
    "top right": width - 1,
    "bottom left": (height - 1) * width,
    "bottom right": height * width - 1,
  };
  return Object.entries(corners).find(([, pixel]) => (data[4 * pixel] ?? 0) > 200)?.[0];
}

function withOrientation(orientation: number, order: "II" | "MM") {
  const tiff =
    order === "MM"
      ? `4d4d002a000000080001011200030000000100 0${orientation}0000`
      : `49492a000800000001001201030001000000 0${orientation}000000`;
  const segment = Buffer.from(`ffe10022457869660000${tiff.replace(" ", "")}00000000`, "hex");
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}

describe("decodePicture", () => {
  it("opens a PNG exactly", () => {
    expect(decodePicture(png)).toEqual({ width: 32, height: 16, data: flag.data });
  });

  it.each([
    [1, 32, "top left"],
    [2, 32, "top right"],
    [3, 32, "bottom right"],
    [4, 32, "bottom left"],
    [5, 16, "top left"],
    [6, 16, "top right"],
    [7, 16, "bottom right"],
    [8, 16, "bottom left"],
  ])("turns a JPEG of orientation %i upright", (orientation, width, corner) => {
    for (const order of ["II", "MM"] as const) {
      const picture = decodePicture(withOrientation(orientation, order));
      expect([picture.width, whiteCorner(picture)]).toEqual([width, corner]);
    }
  });

  it("says what is wrong with a file", () => {
    expect(() => decodePicture(Buffer.from("Name,Score"))).toThrow("not a JPEG or PNG");
    expect(() => decodePicture(new Uint8Array())).toThrow("not a JPEG or PNG");
    expect(() => decodePicture(jpeg.subarray(0, jpeg.length - 20))).toThrow("damaged or cut short");
    expect(() => decodePicture(png.subarray(0, 50))).toThrow("damaged or cut short");
  });

  it("refuses a huge picture by its header", () => {
    const hugePng = Buffer.from(png).fill(0x10, 16, 24);
    const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
    const hugeJpeg = Buffer.from(jpeg).fill(0x70, frame + 5, frame + 9);
    for (const huge of [hugePng, hugeJpeg]) expect(() => decodePicture(huge)).toThrow("more than 26 megapixels");
  });
});

it("encodes a smaller JPEG of the same proportions", () => {
  const small = decodePicture(encodeJpeg(flag, 16));
  expect([small.width, small.height, whiteCorner(small)]).toEqual([16, 8, "top left"]);
});
