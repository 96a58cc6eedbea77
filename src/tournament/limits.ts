/** In all the events of one tournament, or in one side pot. */
export const MAX_ENTRIES = 5000;
/** In all the entries of a house's tournament or of a file, counting a bowler once in each. */
export const MAX_BOWLERS_ENTERED = 10_000;
export const MAX_EVENTS = 20;
export const MAX_STAGES = 8;
export const MAX_DIVISIONS = 20;
export const MAX_TEAM_SIZE = 8;
/** In one stage of qualifying, one match or one side pot. */
export const MAX_GAMES = 24;
/** In a round robin or on a stepladder. */
export const MAX_MATCH_PLAY_FIELD = 64;
export const MAX_ELIMINATION_FIELD = 512;
/** The ninth and the tenth. */
export const USUAL_ROLL_OFF_FRAMES = 2;
export const MAX_SQUADS = 200;
export const MAX_BOWLERS_A_PAIR = 24;
/** In one draw. */
export const MAX_BRACKETS = 2000;
/** The highest game of any discipline, and so the highest average, base or handicap. */
export const MAX_PINS = 450;
export const MAX_NAME_LENGTH = 100;
