/** Games are counted from 1. */
export const gamesUpTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
