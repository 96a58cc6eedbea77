/** No source is read more often. */
export const FRAMES_A_SECOND = 10;

/** A picture with more pixels in a row is shrunk to this. */
export const WIDEST_FRAME = 1280;
