import type { Delivery } from "../../bowling/delivery.ts";
import { FRAMES, type Rules } from "../../bowling/rules.ts";
import { sum } from "../../competition/numbers.ts";

/** Each kind of award, and its name. Those whose names have a `#` take a mark, which stands in its place. */
export const AWARD_NAMES = {
  "perfect-game": "Perfect game",
  game: "Game of # or more",
  series: "Series of # or more",
  "game-over-average": "Game # pins over average",
  "series-over-average": "Series # pins over average",
  "strikes-in-a-row": "# strikes in a row",
  "all-spares": "All-spare game",
  "dutch-200": "Dutch 200",
  "seven-ten": "7-10 split converted",
  "big-four": "4-6-7-10 split converted",
} as const;

export type AwardKind = keyof typeof AWARD_NAMES;

export const AWARD_KINDS = Object.keys(AWARD_NAMES) as AwardKind[];
export const MAX_AWARDS = 50;
export const MAX_AWARD_MARK = 9000;

export interface Award {
  readonly kind: AwardKind;
  /** The least score, pins over average or run of strikes that earns it. */
  readonly mark?: number | undefined;
  /** Only a bowler who came into the night with at most this average can earn it. */
  readonly maxAverage?: number | undefined;
}

interface Marks {
  readonly series: number;
  readonly gameOver: number;
  readonly seriesOver: number;
}

const TEN_PIN_MARKS: Marks = { series: 700, gameOver: 75, seriesOver: 140 };

/** Five-pin scores run half as high again as ten-pin's, and those of the small ball far lower. */
const OWN_MARKS: Partial<Record<Rules, Marks>> = {
  "five-pin": { series: 900, gameOver: 110, seriesOver: 210 },
  duckpin: { series: 450, gameOver: 50, seriesOver: 90 },
  candlepin: { series: 400, gameOver: 40, seriesOver: 80 },
};

const OF_TEN_PINS: readonly Award[] = [{ kind: "dutch-200" }, { kind: "seven-ten" }, { kind: "big-four" }];

/** A league's own awards, or else the usual ones of its discipline. */
export function awardsOffered(rules: {
  readonly awards: readonly Award[] | null;
  readonly discipline: Rules;
}): readonly Award[] {
  if (rules.awards) return rules.awards;
  const { series, gameOver, seriesOver } = OWN_MARKS[rules.discipline] ?? TEN_PIN_MARKS;
  return [
    { kind: "perfect-game" },
    { kind: "strikes-in-a-row", mark: 11 },
    { kind: "series", mark: series },
    { kind: "game-over-average", mark: gameOver },
    { kind: "series-over-average", mark: seriesOver },
    { kind: "all-spares" },
    ...(rules.discipline === "five-pin" ? [] : OF_TEN_PINS),
  ];
}

export const takesMark = (kind: AwardKind): boolean => AWARD_NAMES[kind].includes("#");

export function awardName({ kind, mark, maxAverage }: Award): string {
  const name = AWARD_NAMES[kind].replace("#", String(mark));
  return maxAverage === undefined ? name : `${name}, with an average up to ${maxAverage}`;
}

export function isAward(award: Award | null): boolean {
  if (!award || !AWARD_KINDS.includes(award.kind)) return false;
  const { kind, mark, maxAverage, ...unknown } = award;
  const isFigure = (value = 0): boolean => Number.isInteger(value) && value >= 1 && value <= MAX_AWARD_MARK;
  const hasRightMark = takesMark(kind) ? isFigure(mark) : mark === undefined;
  return hasRightMark && (maxAverage === undefined || isFigure(maxAverage)) && Object.keys(unknown).length === 0;
}

/** One game that a bowler threw balls in. */
export interface BowledGame {
  /** Which game of the night it is, from 1. */
  readonly number: number;
  /** Null for a game with missed frames. */
  readonly score: number | null;
  /** Null for a score that was typed. */
  readonly balls: BallFeats | null;
}

/** All that the awards ask of a game's balls. */
export interface BallFeats {
  readonly strikesInARow: number;
  readonly allSpares: boolean;
  /** Strikes and spares in turn, in every frame. */
  readonly alternates: boolean;
  readonly sevenTen: boolean;
  readonly bigFour: boolean;
}

export interface BowledNight {
  /** Null for a bowler who came into the night without one. */
  readonly average: number | null;
  readonly games: readonly BowledGame[];
  readonly gamesInNight: number;
  readonly perfectScore: number;
}

export interface Earned {
  readonly award: Award;
  /** Null for a series. */
  readonly game: number | null;
  readonly score: number | null;
}

/** What one bowler's night earns, on scratch scores. Of several awards of one kind, a score earns only the highest. */
export function awardsEarned(awards: readonly Award[], night: BowledNight): Earned[] {
  const { average, games } = night;
  const open = awards.filter(({ maxAverage }) => maxAverage === undefined || (average ?? Infinity) <= maxAverage);
  const earned: Earned[] = [];
  for (const game of games) {
    for (const award of reached(open, featsOfGame(game, night)))
      earned.push({ award, game: game.number, score: game.score });
  }

  for (const scores of seriesIn(night)) {
    const series = sum(scores);
    const feats = { series, "series-over-average": average === null ? 0 : series - average * scores.length };
    for (const award of reached(open, feats)) earned.push({ award, game: null, score: series });
  }
  return earned;
}

const GAMES_IN_A_SERIES = 3;

/** The scores of each series that was bowled in full: games 1 to 3, 4 to 6 and so on, or both of a night of two. */
function seriesIn({ games, gamesInNight }: BowledNight): number[][] {
  if (gamesInNight < 2) return [];
  const length = Math.min(GAMES_IN_A_SERIES, gamesInNight);
  const all: number[][] = [];
  for (let first = 1; first <= gamesInNight; first += length) {
    const own = games.filter(({ number }) => number >= first && number < first + length);
    all.push(own.flatMap(({ score }) => score ?? []));
  }
  return all.filter((scores) => scores.length === length);
}

/** For each kind, the figure that is held against its mark, or whether it was done. */
type Feats = Partial<Record<AwardKind, number | boolean>>;

function reached(awards: readonly Award[], feats: Feats): Award[] {
  const best = new Map<AwardKind, Award>();
  for (const award of awards.toSorted((a, b) => (a.mark ?? 1) - (b.mark ?? 1))) {
    if (Number(feats[award.kind]) >= (award.mark ?? 1)) best.set(award.kind, award);
  }
  // A perfect game has its own award, and that covers its strikes.
  if (best.has("perfect-game")) best.delete("strikes-in-a-row");
  return awards.filter((award) => best.get(award.kind) === award);
}

function featsOfGame({ score, balls }: BowledGame, { average, perfectScore }: BowledNight): Feats {
  const byScore = {
    "perfect-game": score === perfectScore,
    game: score ?? false,
    "game-over-average": score !== null && average !== null && score - average,
  };
  if (!balls) return byScore;
  return {
    "strikes-in-a-row": balls.strikesInARow,
    "all-spares": balls.allSpares,
    "dutch-200": balls.alternates && score === 200,
    "seven-ten": balls.sevenTen,
    "big-four": balls.bigFour,
    ...byScore,
  };
}

export function ballFeats(deliveries: readonly Delivery[]): BallFeats {
  const cleared = deliveries.filter(({ at, clears }) => clears && !at.fill).map(({ clears }) => clears);
  const isClean = cleared.length === FRAMES && !cleared.includes("ten-box");
  return {
    strikesInARow: longestRunOfStrikes(deliveries),
    allSpares: isClean && !cleared.includes("strike"),
    alternates: isClean && cleared.every((clears, frame) => clears !== cleared[frame - 1]),
    sevenTen: converts(deliveries, [7, 10]),
    bigFour: converts(deliveries, [4, 6, 7, 10]),
  };
}

function longestRunOfStrikes(deliveries: readonly Delivery[]): number {
  let longest = 0;
  let run = 0;
  for (const { clears } of deliveries) {
    run = clears === "strike" ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** Every pin must fall, although no-tap may give a spare for fewer. */
function converts(deliveries: readonly Delivery[], pins: readonly number[]): boolean {
  return deliveries.some(
    ({ at, ball, clears }) =>
      clears === "spare" && ball.pins === pins.length && String(at.rack.standing) === String(pins),
  );
}
