import { sum } from "../../competition/numbers.ts";
import { pairedByPlace } from "../../competition/round-robin.ts";
import { DRIFT, type Expected, normalDraws, runsFor, shareOfRuns } from "../../competition/simulation.ts";
import { mostRankPoints } from "../rank-points.ts";
import type { LeagueRules } from "../rules.ts";

/** A team's place in the standings, without the points for a place in a week that is not over. */
export interface Runner {
  readonly team: number;
  readonly division: string | null;
  readonly won: number;
  readonly pins: number;
  readonly playoffPlace?: number | undefined;
  /** Of points that have been settled, those that could change hands when a handicap or an average does. */
  readonly mayLose: number;
  readonly mayGain: number;
}

export interface SideToBowl {
  readonly team: number;
  /** Each game's slots, with handicap. Without slot points, one may stand for the whole team. */
  readonly games: readonly (readonly Expected[])[];
  /** Which games are finished, and so are in the standings already. */
  readonly finished: readonly boolean[];
  /** What each slot must reach in a game against a bye. */
  readonly targets: readonly number[];
}

export interface WeekToBowl {
  readonly rules: LeagueRules;
  readonly sides: readonly SideToBowl[];
  /** By team. Null for a position round that is not yet drawn. */
  readonly matches: readonly (readonly number[])[] | null;
}

export interface Race {
  readonly runners: readonly Runner[];
  readonly weeks: readonly WeekToBowl[];
}

export interface TitleChance {
  readonly team: number;
  readonly chance: number;
  readonly status: "clinched" | "out" | "open";
}

type Table = Map<number, { -readonly [Key in keyof Runner]: Runner[Key] }>;
type Scores = readonly (readonly number[])[];

interface SimulatedSide {
  readonly side: SideToBowl;
  readonly scores: Scores;
}

/** Something for which points are given: some games, for the whole team or for one slot. */
interface Contest {
  readonly worth: number;
  readonly games: readonly number[];
  readonly slot: number | null;
}

const bestFirst = (a: Runner, b: Runner): number =>
  b.won - a.won || (a.playoffPlace ?? 1) - (b.playoffPlace ?? 1) || b.pins - a.pins;

/** Each team's chance of finishing first in its division. Who has clinched or is out is counted, not simulated. */
export function titleChances({ runners, weeks }: Race): TitleChance[] {
  if (weeks.length === 0) {
    const leaders = leadersOf(runners);
    return runners.map(({ team }) => {
      const chance = leaders.get(team) ?? 0;
      return { team, chance, status: chance === 1 ? "clinched" : chance === 0 ? "out" : "open" };
    });
  }
  const runs = runsFor(sum(weeks.flatMap(({ sides }) => sides.map(({ games }) => games.flat().length))));
  const titles = simulate(runners, weeks, runs);
  const least = ({ won, mayLose }: Runner): number => won - mayLose;
  const toWin = new Map(runners.map(({ team }) => [team, sum(weeks.map((week) => onOffer(week, team)))]));
  const most = ({ team, won, mayGain }: Runner): number => won + mayGain + (toWin.get(team) as number);
  return runners.map((runner) => {
    const { team, division } = runner;
    const rivals = runners.filter((other) => other.division === division && other.team !== team);
    if (rivals.every((rival) => most(rival) < least(runner))) return { team, chance: 1, status: "clinched" };
    if (rivals.some((rival) => least(rival) > most(runner))) return { team, chance: 0, status: "out" };
    return { team, chance: shareOfRuns(titles.get(team) ?? 0, runs), status: "open" };
  });
}

/** Teams that are level share the title. */
function leadersOf(runners: readonly Runner[]): Map<number, number> {
  const shares = new Map<number, number>();
  for (const division of new Set(runners.map((runner) => runner.division))) {
    const table = runners.filter((runner) => runner.division === division).sort(bestFirst);
    const level = table.filter((runner) => bestFirst(runner, table[0] as Runner) === 0);
    for (const { team } of level) shares.set(team, 1 / level.length);
  }
  return shares;
}

function openContests(rules: LeagueRules, sides: readonly SideToBowl[]): Contest[] {
  const games = [...(sides[0] as SideToBowl).games.keys()];
  const open = games.filter((game) => sides.some(({ finished }) => !finished[game]));
  const slots = Math.max(...sides.flatMap((side) => side.games.map(({ length }) => length)));
  const contests: Contest[] = [];
  function add(games: number[], worth: number, slotWorth: number): void {
    contests.push({ worth, games, slot: null });
    for (let slot = 0; slot < slots && slotWorth > 0; slot++) contests.push({ worth: slotWorth, games, slot });
  }
  for (const game of open) add([game], rules.gamePoints, rules.matchGamePoints);
  if (open.length > 0) add(games, rules.seriesPoints, rules.matchSeriesPoints);
  return contests;
}

function onOffer({ rules, sides, matches }: WeekToBowl, team: number): number {
  const match = matches?.find((teams) => teams.includes(team)) ?? [team];
  const own = sides.filter((side) => match.includes(side.team));
  if (own.length === 0) return 0;
  return (
    sum(openContests(rules, own).map(({ worth }) => worth)) + mostRankPoints(rules, (own[0] as SideToBowl).games.length)
  );
}

function simulate(runners: readonly Runner[], weeks: readonly WeekToBowl[], runs: number): Map<number, number> {
  const draw = normalDraws();
  const titles = new Map<number, number>();
  for (let run = 0; run < runs; run++) {
    const table: Table = new Map(runners.map((runner) => [runner.team, { ...runner }]));
    const drifts = new Map(runners.map(({ team }): [number, number[]] => [team, []]));
    const bowl = ({ team, games }: SideToBowl): Scores => {
      const drift = drifts.get(team) as number[];
      return games.map((slots) =>
        slots.map(({ mean, deviation }, slot) => {
          drift[slot] ??= DRIFT * draw();
          return Math.round(mean + deviation * (drift[slot] + draw()));
        }),
      );
    };
    for (const week of weeks) playWeek(table, week, bowl);
    for (const [team, share] of leadersOf([...table.values()])) titles.set(team, (titles.get(team) ?? 0) + share);
  }
  return titles;
}

function pinsIn(scores: Scores, { games, slot }: Omit<Contest, "worth">): number {
  let pins = 0;
  for (const game of games) {
    const slots = scores[game] as readonly number[];
    // A forfeited game has no slots.
    pins += slot === null ? sum(slots) : (slots[slot] ?? 0);
  }
  return pins;
}

/** A side that has nobody to beat, through a bye or a forfeit, must reach its target. */
function shareOf(contest: Contest, own: SimulatedSide, rival: SimulatedSide | undefined): number {
  const bowls = ({ scores }: SimulatedSide): boolean => contest.games.some((game) => scores[game]?.length);
  if (!bowls(own)) return 0;
  const pins = pinsIn(own.scores, contest);
  if (rival && bowls(rival)) return (Math.sign(pins - pinsIn(rival.scores, contest)) + 1) / 2;
  const targets = own.scores.map((slots) => (slots.length > 0 ? own.side.targets : []));
  return pins >= pinsIn(targets, contest) ? 1 : 0;
}

function playWeek(table: Table, { rules, sides, matches }: WeekToBowl, bowl: (side: SideToBowl) => Scores): void {
  const rowOf = (team: number) => table.get(team) as NonNullable<ReturnType<Table["get"]>>;
  const pairings = matches ?? byPosition(sides.map(({ team }) => rowOf(team)));
  const nights = new Map(sides.map((side) => [side.team, { side, scores: bowl(side) }]));
  for (const teams of pairings) {
    const [one, other] = teams.map((team) => nights.get(team));
    if (!one) continue;
    for (const contest of openContests(rules, other ? [one.side, other.side] : [one.side])) {
      rowOf(one.side.team).won += shareOf(contest, one, other) * contest.worth;
      if (other) rowOf(other.side.team).won += shareOf(contest, other, one) * contest.worth;
    }
  }
  for (const { side, scores } of nights.values())
    for (const [game, slots] of scores.entries()) if (!side.finished[game]) rowOf(side.team).pins += sum(slots);

  function rank(byPlace: readonly number[], games: readonly number[]): void {
    if (byPlace.length === 0) return;
    const totals = Array.from(nights, ([team, { scores }]) => ({ team, pins: pinsIn(scores, { games, slot: null }) }));
    for (const [place, { team }] of totals.sort((a, b) => b.pins - a.pins).entries())
      rowOf(team).won += byPlace[place] ?? 0;
  }
  const games = [...(sides[0]?.games.keys() ?? [])];
  for (const game of games) rank(rules.petersonPoints, [game]);
  rank(rules.rankPoints, games);
}

/** Within each division, and then those left over. */
function byPosition(runners: Runner[]): number[][] {
  const table = runners.sort(bestFirst);
  const paired = [...new Set(table.map(({ division }) => division))].flatMap((name) => {
    const own = table.filter(({ division }) => division === name);
    return own.slice(0, own.length - (own.length % 2));
  });
  return pairedByPlace(Array.from(new Set([...paired, ...table]), ({ team }) => team));
}
