export { TournamentError } from "./errors.ts";
export { bracketResults } from "./pots/brackets.ts";
export { drawBrackets } from "./pots/draw.ts";
export { eliminator } from "./pots/eliminator.ts";
export { highGame } from "./pots/high-game.ts";
export { awardPrizes, proposePrizes } from "./prizes.ts";
export type { TournamentResults } from "./results.ts";
export type { Tournament } from "./tournament.ts";
export { tournamentResults } from "./tournament-results.ts";
