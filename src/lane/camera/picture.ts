/** One frame, as a canvas or a decoder gives it: four bytes a pixel, red, green, blue and alpha, a row at a time. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Where one pin stands in a picture of a full rack, in pixels: its middle, the top of its head, and its foot. */
export interface PinMark {
  readonly x: number;
  readonly top: number;
  readonly bottom: number;
}
