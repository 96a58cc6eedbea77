export { bakerOrder } from "./baker.ts";
export type { Ball, BallInput } from "./ball.ts";
export { BowlingError, type BowlingErrorCode } from "./errors.ts";
export type { ForecastOptions } from "./forecast/bowler.ts";
export { type Forecast, type ForecastSide, forecast, winChances } from "./forecast/forecast.ts";
export { bowl, type Game, type GameOptions, startGame } from "./game.ts";
export { isSplit, leaveName } from "./leaves.ts";
export { formatGame } from "./notation/format.ts";
export { NOTATIONS, type Notation } from "./notation/notations.ts";
export { parseGame, type ReadOptions } from "./notation/parse.ts";
export { RULES, type Rules } from "./rules.ts";
export { score } from "./score.ts";
export { type Frame, type NextBall, type Sheet, scoreSheet } from "./sheet.ts";
export type { Speeds } from "./speed.ts";
export {
  type DatedGame,
  type DatedTotal,
  type LeaveRate,
  type Rate,
  type Statistics,
  statistics,
} from "./statistics.ts";
