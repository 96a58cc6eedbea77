export const MAX_NAME_LENGTH = 255;
export const MAX_PLAYERS = 1000;
