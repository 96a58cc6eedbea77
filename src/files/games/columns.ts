import { FRAMES } from "../../bowling/rules.ts";
import { BOWLER_ROLES } from "../columns/bowler.ts";
import type { Evidence, Role } from "../columns/find.ts";
import {
  BOWLER,
  DATE,
  FRAME_NUMBER,
  GAME_NUMBER,
  HANDICAP,
  NUMBERED_GAME,
  SCRATCH,
  TEAM,
  WEEK,
} from "../columns/headings.ts";
import { meaningOf } from "../columns/languages.ts";
import { isWordy } from "../table.ts";
import {
  endsRunningTotals,
  hasSeveralRowsANight,
  hasTotalsElsewhere,
  holdsBalls,
  holdsCounts,
  holdsFrames,
  holdsGameNumbers,
  holdsMarks,
  holdsNumbers,
  holdsSeries,
  holdsTotals,
  isCounter,
} from "./evidence.ts";
import { isSurelyATotal } from "./totals.ts";
import { areBowlers, holdsABowler, holdsAWeek, isWeekHeading } from "./wide-columns.ts";

const TOTAL = ["total", "totalscore", "gametotal", "finalscore", "recordedtotal", "final", "totalpins", "pins"];
const TENTH_SCORE = ["frame10", "f10", "fr10", "10", "10th", "10thframe", "score10", "frame10score"];
const MARKS = ["notation", "marks", "frames", "rolls", "balls", "throws", "scoresheet", "scorecard", "sheet"];
/** These may head a game's balls, its total or its number. */
const GAME = ["game", "games", "line", "result"];
const PINS = ["pinsknockeddown", "knockeddown", "pinsdown", "pinfall", "pins"];
/** These head a ball only where nothing else holds the scores. */
const PERHAPS_PINS = ["count", "score", "result", "roll", "ball"];

const FRAME_AND_BALL = /^(?:frame|fr|f)?(\d\d?)(?:(?:ball|roll|throw|shot|b|r|t)(\d)|([abc]))$/;
const FRAME = /^(?:frame|fr|f)(\d\d?)$|^(\d\d?)(?:st|nd|rd|th)(?:frame)?$/;
const BALL =
  /^(?:ball|roll|throw|shot|b|r)(\d\d?)$|^(?:(first|second|third)|(\d)(?:st|nd|rd))(?:ball|roll|throw|shot)$/;
const BARE = /^(\d\d?)$/;
const FILL = /^(?:fill|bonus|extra)(?:balls?|rolls?)?(\d)?$/;
const LEAVE = /^(?:pins?|ball)?(\d)?(?:leave|standing)(\d)?$/;

/** The roles that hold a game's balls. */
export const BALL_ROLES: readonly string[] = ["frame#ball#", "frame#", "ball#", "marks", "pins"];
export const TOTAL_ROLES: readonly string[] = ["score", "game#", "of-week#", "of-bowler#"];

const hasNoBalls = ({ has }: Evidence): boolean => !has(...BALL_ROLES, "game#", "of-week#", "of-bowler#");
const hasNoScores = (evidence: Evidence): boolean => hasNoBalls(evidence) && !evidence.has("score");
const isFrameRows = ({ has }: Evidence): boolean => has("frame");
const isGameRows = ({ has }: Evidence): boolean => !has("frame", "pins", "game#", "of-week#", "of-bowler#");
const hasHandicap = ({ keys }: Evidence): boolean => keys.some((key) => HANDICAP.includes(key));
/** Beside a count of games or a high game, a total is the sum of several. */
const sumsGames = ({ keys }: Evidence): boolean =>
  keys.length > 1 && keys.some((key) => /^(?:games(?:played|bowled)?|gp|highgame)$/.test(key));
const isOurs = ({ keys }: Evidence): boolean => keys.includes("complete") && keys.includes("rules");

const isTenFrames = (evidence: Evidence): boolean =>
  hasNoBalls(evidence) && evidence.places.length >= FRAMES && evidence.places.length <= FRAMES + 2;
const isEveryBall = (evidence: Evidence): boolean =>
  hasNoBalls(evidence) && evidence.places.length >= FRAMES && !evidence.cells.some(isSurelyATotal);

/** What holds the scores. The first layout for which there is evidence is taken. */
const SCORE_ROLES: readonly Role[] = [
  { name: "frame", headings: FRAME_NUMBER },
  { name: "score", headings: TENTH_SCORE, fits: endsRunningTotals },
  { name: "frame#ball#", headings: FRAME_AND_BALL, fits: (it) => hasNoBalls(it) && it.places.length >= 2 * FRAMES - 1 },
  { name: "frame#", headings: FRAME, fits: isTenFrames },
  { name: "frame#", headings: BARE, fits: (it) => isTenFrames(it) && !it.cells.some(isSurelyATotal) },
  { name: "ball#", headings: BALL, fits: (it) => isEveryBall(it) || (isFrameRows(it) && hasNoBalls(it)) },
  { name: "ball#", headings: BARE, fits: isEveryBall },
  { name: "fill#", headings: FILL, fits: (it) => it.has("frame#ball#", "frame#", "ball#") && !isFrameRows(it) },
  {
    name: "game#",
    headings: NUMBERED_GAME,
    fits: (it) => hasNoScores(it) && isGameRows(it) && !holdsCounts(it.cells.filter((cell) => cell !== "0")),
  },
  { name: "of-week#", headings: holdsAWeek, fits: (it) => hasNoScores(it) && isGameRows(it) },
  { name: "score", headings: [...SCRATCH, ...GAME, "series"], fits: (it) => hasNoScores(it) && holdsSeries(it.cells) },
  {
    name: "marks",
    headings: [...MARKS, ...GAME],
    fits: (it) => hasNoBalls(it) && (isFrameRows(it) ? holdsFrames(it.cells) : isOurs(it) || holdsMarks(it.cells)),
  },
  { name: "pins", headings: PINS, fits: (it) => hasNoScores(it) && holdsBalls(it.cells) },
  {
    name: "pins",
    headings: PERHAPS_PINS,
    fits: (it) =>
      hasNoScores(it) &&
      holdsBalls(it.cells) &&
      (isFrameRows(it) || (hasSeveralRowsANight(it) && !hasTotalsElsewhere(it))),
  },

  // Beside balls, a total is there to check them. One with a handicap in it cannot.
  { name: "score", headings: TOTAL.slice(0, 5), fits: (it) => isRecorded(it) && !hasHandicap(it) },
  { name: "score", headings: SCRATCH, fits: (it) => isRecorded(it) || isLoneTotal(it) },
  { name: "of-bowler#", headings: holdsABowler, fits: (it) => hasNoScores(it) && areBowlers(it) },
  {
    name: "score",
    headings: [...TOTAL, "pinfall"],
    fits: (it) => (isRecorded(it) || (isLoneTotal(it) && !sumsGames(it))) && !hasHandicap(it),
  },
  { name: "score", headings: GAME, fits: (it) => isLoneTotal(it) && !sumsGames(it) && !isCounter(it.cells) },
  { name: "score", headings: ["points"], fits: (it) => isLoneTotal(it) && !sumsGames(it) && !hasHandicap(it) },

  // Balls that are all wrong get an error a row, and a column that is empty so far may have balls further down.
  {
    name: "marks",
    headings: [...MARKS, ...GAME],
    fits: (it) =>
      hasNoBalls(it) &&
      isGameRows(it) &&
      (it.has("score") ? it.cells.length === 0 : !holdsNumbers(it.cells) || spillsOver(it)),
  },
];

/** Counts that were typed without quotes fill more cells than the header has. */
const spillsOver = ({ rows, keys }: Evidence): boolean => rows.some(({ cells }) => cells.length > keys.length + 2);
const isRecorded = (evidence: Evidence): boolean => isGameRows(evidence) && !hasNoBalls(evidence);
const isLoneTotal = (evidence: Evidence): boolean =>
  isGameRows(evidence) && hasNoBalls(evidence) && holdsTotals(evidence.cells);

const namesBaker = ({ rows, places: [place = 0] }: Evidence): boolean =>
  rows.some(({ cells }) => /baker/i.test(cells[place] ?? ""));

export const GAME_ROLES: readonly Role[] = [
  ...BOWLER_ROLES,
  { name: "date", headings: [...DATE, "datetime", "timestamp"] },
  { name: "week", headings: [...WEEK, "session"], fits: ({ has }) => !has("date") },
  { name: "night", headings: ["night"], fits: isOurs },
  { name: "rules", headings: ["rules", "discipline"] },
  { name: "type", headings: ["gametype"] },
  { name: "type", headings: ["type", "format"], fits: namesBaker },
  { name: "team", headings: TEAM, fits: ({ has }) => has("type") },
  ...SCORE_ROLES,
  {
    name: "game",
    headings: GAME_NUMBER,
    fits: (it) =>
      it.has("frame", "pins") || (it.has("score", "of-bowler#", ...BALL_ROLES) && holdsGameNumbers(it.cells)),
  },
  { name: "leave#", headings: LEAVE, fits: ({ has }) => has("frame") && has("ball#") },
];

export function isGameHeader(cells: readonly string[]): boolean {
  const keys = cells.map(meaningOf);
  const has = (...headings: (readonly string[])[]): boolean => headings.flat().some((key) => keys.includes(key));
  const isNamed = has(BOWLER, DATE, WEEK, ["firstname", "lastname", "nickname"]);
  // A row of bare numbers is a header only if it counts from 1, which no game does.
  const numbers = [...new Set(keys.flatMap((key) => /^\d+/.exec(key)?.[0] ?? []))];
  const countsTo = (last: number): boolean =>
    numbers.length >= last && numbers.slice(0, last).every((number, index) => Number(number) === index + 1);
  const worded = new Set(
    keys.filter((key) => /^\D/.test(key) && [FRAME, BALL, FRAME_AND_BALL].some((kind) => kind.test(key))),
  );
  if (countsTo(FRAMES) || worded.size >= FRAMES) return true;
  if (isNamed && countsTo(2)) return true;
  if ((has(BOWLER) || cells[0] === "") && cells.filter(isWeekHeading).length > 1) return true;
  if (cells.some((cell) => /^[\d\sXx/-]+$/.test(cell))) return false;
  if (cells[0] === "" && isWordy(cells)) return true;
  if (cells.filter(Boolean).length === 1) return has(["game", "games", "pins", "rolls", "frames"]);
  const mayNameBowlers = has(DATE, WEEK) && !has(BOWLER) && isWordy(cells) && cells.length > 2;
  const hasGames = keys.filter((key) => NUMBERED_GAME.test(key)).length > (isNamed ? 0 : 1);
  return (
    hasGames ||
    has(MARKS, GAME, PINS, PERHAPS_PINS, SCRATCH) ||
    (isNamed && has(FRAME_NUMBER, TOTAL, ["points"])) ||
    mayNameBowlers
  );
}
