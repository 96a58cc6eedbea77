/** The ScoreMore protocol's channels. */
export const BALL_BEAM = 6;
export const FILL_BALL = 7;
export const SPEED_BEAM = 8;
export const SPARE_LIGHT = 9;
export const STRIKE_LIGHT = 10;
export const RESET_BUTTON = 20;

/** In the order of the pins' numbers. */
export const PIN_CHANNELS: readonly number[] = [14, 2, 3, 4, 5, 15, 16, 17, 18, 19];

export type Level = 0 | 1;
