import { sum } from "../competition/numbers.ts";
import type { LeagueRules } from "./rules.ts";
import type { SlotPins, TeamNight } from "./team-night.ts";

export interface Points {
  won: number;
  lost: number;
  /** Missed against a bye or a forfeit, or denied to an absentee, so that nobody got them. */
  unearned: number;
  /** What was won slot against slot, by the index of the line. */
  readonly ofLines: Map<number, number>;
  /** A line for each contest. */
  readonly why: string[];
}

/** Each game's slots, or "forfeit" for a game without a legal lineup. */
export type Games = readonly (readonly SlotPins[] | "forfeit" | null)[];

export function withForfeits({ games }: TeamNight<unknown>, { legalLineup }: LeagueRules): Games {
  return games.map((counted) => {
    if (!counted) return null;
    const present = counted.filter((slot) => slot.present).length;
    const needed = legalLineup ?? Math.ceil(counted.length / 2);
    return present < needed ? "forfeit" : counted;
  });
}

/** The points that one team takes from a match so far. `theirs` is undefined for a bye. */
export function pointsOf(own: Games, theirs: Games | undefined, rules: LeagueRules): Points {
  const points: Points = { won: 0, lost: 0, unearned: 0, ofLines: new Map(), why: [] };
  let slots = 0;
  for (const counted of [...own, ...(theirs ?? [])])
    if (Array.isArray(counted)) slots = Math.max(slots, counted.length);
  const contests = [
    ...own.map((_, game) => ({ name: `Game ${game + 1}`, games: [game], isSeries: false })),
    { name: "Series", games: [...own.keys()], isSeries: true },
  ];
  for (const { name, games, isSeries } of contests) {
    if (games.some((game) => own[game] === null || theirs?.[game] === null)) continue;
    const inSlot = (slot?: number): [SlotPins[], SlotPins[]] => [
      countedIn(own, games, slot),
      theirs ? countedIn(theirs, games, slot) : [],
    ];
    const settle = (label: string, worth: number, slot?: number): void => {
      if (worth === 0) return;
      const goesWithTeam = slot !== undefined && rules.emptySlots === "team" && inSlot(slot).every(isEmpty);
      const isTeams = slot === undefined || goesWithTeam;
      const [mine, against] = inSlot(isTeams ? undefined : slot);
      const mayWin = isTeams || rules.absenteeWinsSlot || mine.some(({ present }) => present);
      const { won, rest, why } = outcomeOf(worth, mine, against, rules);
      const taken = mayWin ? won : 0;
      points.won += taken;
      points.unearned += won - taken;
      points[rest] += worth - won;
      points.why.push(
        `${label}: ${goesWithTeam ? "empty on both sides, so the team's " : ""}${why}${taken < won ? ", but absent" : ""}, ${taken}`,
      );
      if (!isTeams && taken > 0) creditLine(points, mine, taken);
    };
    settle(name, isSeries ? rules.seriesPoints : rules.gamePoints);
    const slotPoints = isSeries ? rules.matchSeriesPoints : rules.matchGamePoints;
    if (slotPoints === 0) continue;
    if (inSlot().some(hasTeamTotal)) points.why.push(`${name}: no points for slots, without the bowlers' games`);
    else for (let slot = 0; slot < slots; slot++) settle(`${name}, slot ${slot + 1}`, slotPoints, slot);
  }
  return points;
}

const isEmpty = (games: readonly SlotPins[]): boolean => games.length > 0 && !games.some(({ present }) => present);

const hasTeamTotal = (games: readonly SlotPins[]): boolean => games.some(({ wholeTeam }) => wholeTeam !== undefined);

/** A forfeited game adds no pins to a series. */
function countedIn(side: Games, games: readonly number[], slot: number | undefined): SlotPins[] {
  const counted: SlotPins[] = [];
  for (const game of games) {
    const slots = side[game];
    if (slots && slots !== "forfeit") counted.push(...(slot === undefined ? slots : slots.slice(slot, slot + 1)));
  }
  return counted;
}

export const totalOf = (counted: readonly SlotPins[]): number =>
  counted.reduce((pins, { scratch, handicap }) => pins + scratch + handicap, 0);
export const scratchOf = (counted: readonly SlotPins[]): number =>
  counted.reduce((pins, { scratch }) => pins + scratch, 0);

/** What one side wins of a contest, and what becomes of the rest. */
function outcomeOf(
  worth: number,
  own: readonly SlotPins[],
  theirs: readonly SlotPins[],
  { byeMargin, missedByePoints }: LeagueRules,
): { won: number; rest: "lost" | "unearned"; why: string } {
  if (own.length === 0) return { won: 0, rest: "lost", why: "forfeited" };
  if (theirs.length === 0) {
    const scratch = scratchOf(own);
    const target = sum(own.map(({ average, wholeTeam = 1 }) => average - wholeTeam * byeMargin));
    return {
      won: scratch >= target ? worth : 0,
      rest: missedByePoints,
      why: `${scratch} scratch with ${target} to reach`,
    };
  }
  const [total, against] = [totalOf(own), totalOf(theirs)];
  const why = `${total} against ${against}`;
  if (total === against) return { won: worth / 2, rest: "lost", why };
  return { won: total > against ? worth : 0, rest: "lost", why };
}

/** The series of a slot that was shared is theirs who bowled most of it, or on a tie who bowled first. */
function creditLine({ ofLines }: Points, games: readonly SlotPins[], won: number): void {
  const bowledBy = ({ line }: SlotPins): number => games.filter((game) => game.line === line && game.present).length;
  const { line } = games.reduce((most, game) => (bowledBy(game) > bowledBy(most) ? game : most));
  ofLines.set(line, (ofLines.get(line) ?? 0) + won);
}
