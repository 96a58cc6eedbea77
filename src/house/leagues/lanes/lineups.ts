import { dayOf } from "../../calendar.ts";
import { playersBySide } from "../../competitions/restate.ts";
import { HouseError } from "../../errors.ts";
import { type Opening, startGame } from "../../games/lineup.ts";
import { findGame } from "../../games/queries.ts";
import type { Draft } from "../../ledger/draft.ts";
import { type Appearance, clashes } from "../commands/clashes.ts";
import type { LeagueEvent } from "../log/events.ts";
import {
  findTeam,
  type LeagueSnapshot,
  type LeagueState,
  lineupOf,
  type ScheduledMatch,
  type Week,
} from "../log/state.ts";
import { slotResultsOf, slotsOnLanes } from "../reading/slot-results.ts";
import { startersOf } from "../reading/starters.ts";
import { reportOn } from "./lane-reports.ts";
import { fixtureOf } from "./lanes-follow.ts";

/** One game of a match that is to go on the lanes. */
export interface GameToOpen {
  readonly week: Week;
  readonly match: ScheduledMatch;
  readonly number: number;
  readonly lanes: readonly number[];
}

interface Starter {
  readonly bowlerId: number | null;
  readonly status: "present" | "absent" | "vacant";
}

const VACANCY: Starter = { bowlerId: null, status: "vacant" };

/** A team's first game on the lanes has a slot for each place in its lineup, and for each score already typed. */
function slotsToOpen(week: Week, teamId: number): number {
  const typed = slotResultsOf(week, teamId).map(({ slot }) => slot);
  return slotsOnLanes(week, teamId) ?? Math.max(1, lineupOf(week, teamId).length, ...typed);
}

/** The number of a match's first game that is neither on the lanes nor typed in, for every slot or as a total. */
export function firstUnbowled({ gamesPerNight }: LeagueState, week: Week, match: ScheduledMatch): number | undefined {
  for (let number = 1; number <= gamesPerNight; number++) {
    const isTypedIn = (team: number): boolean =>
      slotResultsOf(week, team).filter(({ game }) => game === number).length >= slotsToOpen(week, team);
    const hasTotal = (team: number): boolean => (week.typed.get(team)?.totals?.scratch[number - 1] ?? null) !== null;
    if (match.teams.every(isTypedIn) || match.teams.some(hasTotal)) continue;
    if (!match.games.some((game) => game.number === number)) return number;
  }
  return undefined;
}

export const nightOver = (reason: string): HouseError => new HouseError("night-over", reason);

/** Starts a game, and gives the events that tell its league so. Applying them gives the game its handicaps. */
export async function startMatchGame(
  draft: Draft,
  league: LeagueSnapshot,
  opening: GameToOpen,
  appearances: ReadonlyMap<number, readonly Appearance[]>,
): Promise<{ gameId: number; events: LeagueEvent[] }> {
  const { week, match, number, lanes } = opening;
  const players: Opening["players"] = [];
  for (const [side, teamId] of match.teams.entries()) {
    const team = findTeam(league.state, teamId).name;
    const starters = await lineupOfGame(draft, opening, side, teamId);
    const slotCount = slotsToOpen(week, teamId);
    for (let slot = 1; slot <= slotCount; slot++) {
      const { bowlerId, status } = starters[slot - 1] ?? VACANCY;
      const here = { teamId, slot, game: number };
      const bowlsElsewhere = bowlerId !== null && appearances.get(bowlerId)?.some((other) => clashes(here, other));
      const attendance = { status: status === "present" && bowlsElsewhere ? "absent" : status } as const;
      players.push({ bowlerId, team, side, attendance });
    }
  }

  const fixture = fixtureOf(league, week, match, number);
  const game = await startGame(draft, { rules: week.rules.discipline, lanes, order: "sides", fixture, players });
  const team = match.teams[0] as number;
  const opened = { type: "game-opened", week: week.id, team, number, gameId: game.id, day: dayOf(draft.now) } as const;
  return { gameId: game.id, events: [opened, ...reportOn(league.state, { week }, game)] };
}

/** The lineup of the game before, or else the week's own. Who was late has arrived, and who was injured sits out. */
async function lineupOfGame(draft: Draft, opening: GameToOpen, side: number, teamId: number): Promise<Starter[]> {
  const { week, match, number } = opening;
  const earlier = match.games.filter((game) => game.number < number).sort((a, b) => a.number - b.number);
  const previous = earlier.at(-1);
  const slots = previous?.sides[side] ?? [];
  if (!previous || slots.length === 0)
    return startersOf(week, teamId).map((bowlerId) => ({ bowlerId, status: bowlerId === null ? "vacant" : "present" }));

  const players = playersBySide((await findGame(draft, previous.gameId)).state)[side] ?? [];
  return slots.map(({ bowlerId, score }, index) => {
    if (bowlerId === null || score === "vacant") return { bowlerId, status: "vacant" };
    return { bowlerId, status: score === "absent" || players[index]?.throws.stopped ? "absent" : "present" };
  });
}
