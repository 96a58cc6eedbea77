import { BowlingError } from "./errors.ts";
import { Rack } from "./rack.ts";

export const FRAMES = 10;
/** Of any discipline: a perfect game of five-pin. */
export const HIGHEST_GAME = 450;

/** A way of bowling, as data for the one scorer. */
export interface Discipline {
  readonly rack: Rack;
  readonly ballsPerFrame: 2 | 3;
  /** The least that a rack's first ball must count to be a strike. */
  readonly strikeAt: number;
  /** The least that a rack's first two balls must count to be a spare. */
  readonly spareAt: number;
  /** Whether a strike or a spare waits for later balls, or is paid at once. */
  readonly bonus: "next-balls" | "current-frame";
  /** How many times a fill ball counts in the tenth frame. */
  readonly fillWeight: 1 | 2;
  /** What a foul takes off the game while its pins count. Without a penalty, a foul scores 0. */
  readonly foulPenalty: number | null;
  /** How a leave is shown on the sheet. */
  readonly leaves: "splits" | "letters";
}

const tenpin: Discipline = {
  rack: Rack.full([1, 1, 1, 1, 1, 1, 1, 1, 1, 1]),
  ballsPerFrame: 2,
  strikeAt: 10,
  spareAt: 10,
  bonus: "next-balls",
  fillWeight: 1,
  foulPenalty: null,
  leaves: "splits",
};

/** The names that `rules` can take. */
export const RULES = Object.freeze([
  "tenpin",
  "doubled-fill",
  "no-tap-9",
  "no-tap-8",
  "no-tap-9-spare",
  "no-tap-8-spare",
  "current-frame",
  "candlepin",
  "duckpin",
  "five-pin",
] as const);

export type Rules = (typeof RULES)[number];

const disciplines: Readonly<Record<Rules, Discipline>> = {
  tenpin,
  "doubled-fill": { ...tenpin, fillWeight: 2 },
  "no-tap-9": { ...tenpin, strikeAt: 9 },
  "no-tap-8": { ...tenpin, strikeAt: 8 },
  "no-tap-9-spare": { ...tenpin, strikeAt: 9, spareAt: 9 },
  "no-tap-8-spare": { ...tenpin, strikeAt: 8, spareAt: 8 },
  "current-frame": { ...tenpin, bonus: "current-frame" },
  candlepin: { ...tenpin, ballsPerFrame: 3 },
  duckpin: { ...tenpin, ballsPerFrame: 3 },
  "five-pin": {
    ...tenpin,
    rack: Rack.full([2, 3, 5, 3, 2]),
    ballsPerFrame: 3,
    strikeAt: 15,
    spareAt: 15,
    foulPenalty: 15,
    leaves: "letters",
  },
};

export function disciplineOf(rules: Rules): Discipline {
  if (Object.hasOwn(disciplines, rules)) return disciplines[rules];
  throw new BowlingError("unknown-rules", `There are no rules named "${String(rules)}". Use ${RULES.join(", ")}`);
}
