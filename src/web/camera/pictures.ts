import type { Picture } from "../../lane/camera/picture.ts";

type Size = Pick<Picture, "width" | "height">;

const JPEG_QUALITY = 0.85;

const newCanvas = (): HTMLCanvasElement => document.createElement("canvas");

const contextOf = (canvas: HTMLCanvasElement): CanvasRenderingContext2D =>
  canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

function drawn(source: CanvasImageSource, size: Size, width: number, canvas: HTMLCanvasElement): HTMLCanvasElement {
  Object.assign(canvas, { width, height: Math.round((size.height * width) / size.width) });
  contextOf(canvas).drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export function pictureOf(source: CanvasImageSource, size: Size, width: number, canvas = newCanvas()): Picture {
  return contextOf(drawn(source, size, width, canvas)).getImageData(0, 0, canvas.width, canvas.height);
}

/** Every picture of this page has come from a canvas, so it is an ImageData. */
export function paint(picture: Picture, canvas = newCanvas()): HTMLCanvasElement {
  Object.assign(canvas, { width: picture.width, height: picture.height });
  contextOf(canvas).putImageData(picture as ImageData, 0, 0);
  return canvas;
}

export async function decode(jpeg: Uint8Array): Promise<Picture> {
  const bitmap = await createImageBitmap(new Blob([jpeg.slice()], { type: "image/jpeg" }));
  const picture = pictureOf(bitmap, bitmap, bitmap.width);
  bitmap.close();
  return picture;
}

export async function encode(picture: Picture, maxWidth = picture.width): Promise<Uint8Array> {
  const canvas = drawn(paint(picture), picture, Math.min(picture.width, maxWidth), newCanvas());
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY));
  if (!blob) throw new Error("This browser could not save the picture.");
  return new Uint8Array(await blob.arrayBuffer());
}
