import { isDeepStrictEqual } from "node:util";
import { bowlerIdFor, nameOfBowler } from "../../bowlers/bowlers.ts";
import type { Competition } from "../../competitions/competition.ts";
import { HouseError } from "../../errors.ts";
import { type GameSnapshot, gameLog, statusOf } from "../../games/game-log.ts";
import { findGame } from "../../games/queries.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { Source } from "../../ledger/log.ts";
import { applyToLeague } from "../commands/change.ts";
import { appearancesIn } from "../commands/clashes.ts";
import { averageFromLane } from "../commands/entering-averages.ts";
import type { LeagueEvent } from "../log/events.ts";
import { leagueLog } from "../log/league-log.ts";
import { type LeagueSnapshot, type PlacedGame, placeOfGame } from "../log/state.ts";
import { earlierGamesAt } from "./earlier-games.ts";
import { isGuest, reportOn, scoreOf } from "./lane-reports.ts";
import { checkLaneChange, checkNothingIsTyped } from "./lane-rules.ts";
import { firstUnbowled, nightOver, startMatchGame } from "./lineups.ts";
import { settingAt } from "./setting.ts";

/** Leagues, as the owners of games. */
export const games: Competition["games"] = {
  counts: async (source, game) => (await placeOf(source, game)) !== undefined,
  followUp,
  nextGame,
  enterAverage,
  async settingOf(source, game) {
    const place = await findPlace(source, game);
    return settingAt(place.league.state, place);
  },
  async earlierGamesOf(source, game) {
    const place = await findPlace(source, game);
    return earlierGamesAt(place.league.state, place, game.state);
  },
};

type Place = PlacedGame & { readonly league: LeagueSnapshot };

async function placeOf(source: Source, { id, state: { fixture } }: GameSnapshot): Promise<Place | undefined> {
  const league = fixture && (await source.get(leagueLog, fixture.owner.id));
  const placed = league && placeOfGame(league.state, fixture.round, id);
  return placed ? { ...placed, league } : undefined;
}

async function findPlace(source: Source, game: GameSnapshot): Promise<Place> {
  const place = await placeOf(source, game);
  if (!place) throw new HouseError("not-a-league-game", "This game belongs to no league.");
  return place;
}

async function followUp(draft: Draft, before: GameSnapshot, changed: GameSnapshot | null): Promise<void> {
  const place = await findPlace(draft, before);
  const { league, week } = place;
  if (!changed) {
    await applyToLeague(draft, league, [{ type: "game-deleted", week: week.id, gameId: before.id }]);
    return;
  }
  checkLaneChange(before.state, changed.state);
  const after = await withGuestsRegistered(draft, changed);
  const reports = reportOn(league.state, place, after);
  for (const report of reports) checkNothingIsTyped(place, before.state, report);
  const events = [...reports, ...correctionsIn(week.id, before, after)];
  const day = after.state.date;
  if (day !== null && day !== before.state.date)
    events.push({ type: "game-redated", week: week.id, gameId: after.id, day });
  await applyToLeague(draft, league, events, ({ gameId }) => gameId === after.id);
}

/** A league counts games for bowlers, so a guest's name is taken as a bowler's. */
export async function withGuestsRegistered(draft: Draft, before: GameSnapshot): Promise<GameSnapshot> {
  let game = before;
  for (const { id: playerId, details } of before.state.players.filter(isGuest)) {
    const bowlerId = await bowlerIdFor(draft, String(details.name));
    game = draft.append(gameLog, game, { type: "player-changed", playerId, change: { bowlerId }, automatic: true });
  }
  return game;
}

/** A league's history tells of every change to a score that it had counted. */
function correctionsIn(week: number, before: GameSnapshot, after: GameSnapshot): LeagueEvent[] {
  const events: LeagueEvent[] = [];
  for (const was of before.state.players) {
    const now = after.state.players.find(({ id }) => id === was.id);
    if (!now || was.side === null || scoreOf(was) === null) continue;
    const { bowlerId } = was.details;
    if (now.details.bowlerId !== bowlerId || !isDeepStrictEqual(scoreOf(now), scoreOf(was)))
      events.push({ type: "game-corrected", week, gameId: before.id, bowlerId });
  }
  return events;
}

/** The match's next game, on the same pair with the same bowlers. */
async function nextGame(draft: Draft, game: GameSnapshot): Promise<GameSnapshot> {
  if (statusOf(game.state) !== "finished")
    throw nightOver("This game was abandoned. Move it to a lane to finish it, or delete it.");
  const { league, week, match } = await findPlace(draft, game);
  const number = firstUnbowled(league.state, week, match);
  if (number === undefined) throw nightOver("The match has no more games tonight.");
  const opening = { week, match, number, lanes: game.state.lanes };
  const { gameId, events } = await startMatchGame(draft, league, opening, appearancesIn(week));
  await applyToLeague(draft, league, events);
  return findGame(draft, gameId);
}

async function enterAverage(draft: Draft, game: GameSnapshot, id: number, average: number): Promise<void> {
  const { league, week } = await findPlace(draft, game);
  const bowler = { id, name: await nameOfBowler(draft, id) };
  await applyToLeague(draft, league, averageFromLane(league.state, week, bowler, average));
}
