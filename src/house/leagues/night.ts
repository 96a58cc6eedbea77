import type { Pairing } from "../../league/index.ts";
import { pairOf } from "../../protocol/pairs.ts";
import type { NightOpening } from "../../protocol/schemas/leagues.ts";
import { HouseError } from "../errors.ts";
import { type GameSnapshot, gameLog, statusOf } from "../games/game-log.ts";
import { startGame } from "../games/lineup.ts";
import type { Player } from "../games/player.ts";
import { checkLane, clearLane, leaveLane } from "../lanes/lanes.ts";
import type { Draft } from "../ledger/draft.ts";
import { playersBySide } from "./lane-scores.ts";
import { findLeague, type LeagueSnapshot, leagueLog, pairingOf, teamOf, weekOf } from "./league-log.ts";
import { preBowled } from "./pre-bowls.ts";
import type { Season } from "./season.ts";
import type { Seasons } from "./seasons.ts";
import { type Slot, seatFor, VACANCY } from "./seats.ts";
import { drawWeek } from "./weeks.ts";

interface Fixture {
  readonly week: number;
  readonly teams: Pairing["teams"];
  readonly number: number;
  readonly lanes: readonly number[];
}

/** Puts each of the week's matches on its pair, at its first game that is still to be bowled. If one cannot open, none does. */
export async function openNight(
  draft: Draft,
  before: LeagueSnapshot,
  season: Season,
  week: number,
  { team, lane }: NightOpening,
  laneCount: number,
): Promise<LeagueSnapshot> {
  let league = drawWeek(draft, before, season, week);
  const drawn = league;
  for (const pairing of season.pairings(week).filter(({ teams }) => team === undefined || teams.includes(team))) {
    const { number, previous } = await firstUnbowled(draft, league, week, pairing);
    if (number === undefined) continue;
    const lanes = pairOf((team && lane) ?? pairing.lane);
    for (const wanted of lanes) await clearLane(draft, checkLane(wanted, laneCount));
    ({ league } = await openGame(draft, league, season, { week, teams: pairing.teams, number, lanes }, previous));
  }
  if (league === drawn)
    throw new HouseError(
      "night-over",
      `Week ${week} has no match to open: each is bowled, under way or abandoned. To go on with an abandoned game, move it to a lane.`,
    );
  return league;
}

/** An abandoned game is not passed over: it is taken up again by moving it to a lane, or deleted and bowled anew. */
async function firstUnbowled(
  draft: Draft,
  { state }: LeagueSnapshot,
  number: number,
  { teams }: Pairing,
): Promise<{ number?: number; previous?: GameSnapshot }> {
  const week = weekOf(state, number);
  let previous: GameSnapshot | undefined;
  for (let game = 1; game <= state.gamesPerNight; game++) {
    const link = week.games.find((link) => link.team === teams[0] && link.number === game);
    const bowled = link && (await draft.get(gameLog, link.gameId));
    const isTyped = (team: number): boolean =>
      teamOf(state, team).roster.every((_, index) =>
        week.typed.get(team)?.lines.some(({ slot, games }) => slot === index + 1 && games[game - 1] !== null),
      );
    if (bowled && statusOf(bowled.state) !== "finished") return {};
    if (!bowled && !teams.every(isTyped)) return { number: game, previous };
    previous = bowled ?? previous;
  }
  return {};
}

/** The match's next game, on the same pair with the same bowlers. */
export async function nextLeagueGame(
  draft: Draft,
  seasons: Seasons,
  game: GameSnapshot,
  { leagueId, week }: { leagueId: number; week: number },
): Promise<GameSnapshot> {
  const league = await findLeague(draft, leagueId);
  const pairing = pairingOf(weekOf(league.state, week), game.id);
  leaveLane(draft, game);
  const { number } = pairing ? await firstUnbowled(draft, league, week, pairing) : {};
  if (!pairing || number === undefined) {
    throw new HouseError(
      "night-over",
      statusOf(game.state) === "finished"
        ? "The match has no more games tonight."
        : "This game was abandoned. Move it to a lane to finish it, or delete it.",
    );
  }
  const fixture = { week, teams: pairing.teams, number, lanes: game.state.lanes };
  return (await openGame(draft, league, await seasons.of(draft, league), fixture, game)).game;
}

async function openGame(
  draft: Draft,
  league: LeagueSnapshot,
  season: Season,
  fixture: Fixture,
  previous: GameSnapshot | undefined,
): Promise<{ league: LeagueSnapshot; game: GameSnapshot }> {
  const { state } = league;
  const { week, teams, number, lanes } = fixture;
  const players = teams.flatMap((team, side) => {
    const { name, roster } = teamOf(state, team);
    const fromRoster = roster.map((bowlerId): Slot => {
      const bowler = season.nameOf(bowlerId);
      if (bowler === null) return VACANCY;
      return {
        bowlerId,
        name: bowler,
        missing: season.otherTeamOf(bowler, week, name) ? { kind: "absent", frames: 10 } : null,
      };
    });
    const carried = previous && playersBySide(previous.state)[side]?.map(carriedOver);
    return (carried?.length ? carried : fromRoster).map((slot, index) => ({
      ...(preBowled(season, week, number, team, index + 1) ?? seatFor(season, week, slot)),
      team: name,
    }));
  });
  const match = {
    leagueId: league.id,
    name: state.name,
    week,
    number,
    of: state.gamesPerNight,
    teams: teams.map((team) => teamOf(state, team).name),
  };
  const game = await startGame(draft, { rules: state.rules.discipline, lanes, players, match });
  return {
    game,
    league: draft.append(leagueLog, league, {
      type: "game-opened",
      week,
      team: teams[0] ?? 0,
      number,
      gameId: game.id,
    }),
  };
}

/** Who was late has arrived by the next game, and who was injured sits it out. */
function carriedOver({ entrant: { bowlerId, name, blind } }: Player): Slot {
  const kind = blind?.kind === "injured" ? "absent" : blind?.kind;
  return { bowlerId, name, missing: kind === "absent" || kind === "vacant" ? { kind, frames: 10 } : null };
}
