import { hasHandicap } from "../../league/rules.ts";
import { ratingOfGame } from "../../league/team-night.ts";
import { MAX_FORECAST_PLAYERS } from "../../protocol/limits.ts";
import type { ForecastBasis } from "../../protocol/schemas/forecasts.ts";
import { statisticsOf } from "../bowlers/figures.ts";
import type { Histories, Played } from "../bowlers/played.ts";
import { byDate } from "../bowlers/record.ts";
import { HouseError } from "../errors.ts";
import type { GameSnapshot } from "../games/game-log.ts";
import { leagueLog } from "../leagues/log/league-log.ts";
import { placeOfGame } from "../leagues/log/state.ts";
import { type CountedSlot, countedSidesOf, slotsInGame } from "../leagues/reading/counted.ts";
import { ratedWeekOf, scorebookOf, termsOf } from "../leagues/reading/season.ts";
import type { Committed } from "../ledger/ledger.ts";
import { Pacer } from "../pacer.ts";
import { tournamentLog } from "../tournaments/log/tournament-log.ts";

/** About a season. Older games say little of how a bowler is bowling now. */
const LATEST_GAMES = 90;

/** What a game's competition knows. */
interface Setting {
  averageOf(bowlerId: number): number | null;
  readonly night: ForecastBasis["night"];
}

const OPEN_PLAY: Setting = { averageOf: () => null, night: null };

/** A screen reads this once, and works out the forecasts itself. So they cost a ball nothing. */
export async function basisOf(committed: Committed, histories: Histories, game: GameSnapshot): Promise<ForecastBasis> {
  const { players } = game.state;
  if (players.length > MAX_FORECAST_PLAYERS)
    throw new HouseError("invalid-lineup", `Forecasts are for games of up to ${MAX_FORECAST_PLAYERS} players.`);
  const { averageOf, night } = await settingOf(committed, game);
  const bowlers: ForecastBasis["bowlers"][number][] = [];
  const pacer = new Pacer();
  for (const { id: playerId, details } of players) {
    if (details.bowlerId === null || details.baker) continue;
    const earlier = before(game, await histories.playedBy(committed, details.bowlerId));
    const { games, pins, strikes, spares, singlePins } = statisticsOf(earlier);
    const statistics = { games, pins, strikes, spares, singlePins };
    bowlers.push({ playerId, average: averageOf(details.bowlerId), statistics });
    await pacer.letOthersRun();
  }
  return { gameId: game.id, bowlers, order: orderOfBalls(game), night };
}

/** Neither this game nor a later one counts, so that its chances can be drawn afterwards as they stood. */
function before({ id, state }: GameSnapshot, played: readonly Played[]): Played[] {
  const isEarlier = (game: Played): boolean =>
    game.date === state.date ? game.gameId === null || game.gameId < id : byDate(game, state) < 0;
  const earlier = played.filter((game) => game.rules === state.rules && game.total !== null && isEarlier(game));
  return earlier.sort(byDate).slice(-LATEST_GAMES);
}

function orderOfBalls({ state }: GameSnapshot): ForecastBasis["order"] {
  const thrown: { order: number; playerId: number; balls: number }[] = [];
  for (const { id: playerId, scored } of state.players) {
    let order = 0;
    for (const [index, roll] of scored.rolls.entries()) {
      if (!roll) continue;
      // A frame that was filled in afterwards stays ahead of those that follow it on the sheet.
      order = Math.max(order, roll.order);
      thrown.push({ order, playerId, balls: index + 1 });
    }
  }
  return thrown.sort((a, b) => a.order - b.order).map(({ playerId, balls }) => ({ playerId, balls }));
}

async function settingOf(committed: Committed, { id, state: { fixture } }: GameSnapshot): Promise<Setting> {
  if (!fixture) return OPEN_PLAY;
  if (fixture.owner.kind === tournamentLog.name) {
    const tournament = await committed.get(tournamentLog, fixture.owner.id);
    return { averageOf: (bowlerId) => tournament?.state.bowlers.get(bowlerId)?.average ?? null, night: null };
  }
  const state = (await committed.get(leagueLog, fixture.owner.id))?.state;
  const place = state && placeOfGame(state, fixture.round, id);
  if (!place) return OPEN_PLAY;

  const rated = ratedWeekOf(scorebookOf(state), place.week);
  const { ratingOf } = rated;
  const { rules } = termsOf(place.week);
  const counted = countedSidesOf(rated, place.match);
  const bySlot = <Value>(read: (slot: CountedSlot) => Value): Value[][][] =>
    counted.map((side) => side.result.games.map((_, index) => slotsInGame(side, index + 1).map(read)));
  const sides = bySlot((slot) => (slot.counted === null ? null : slot.counted + slot.handicap));
  const targets = bySlot(({ bowlerId, score, handicap }) => {
    const rating = bowlerId === null ? null : ratingOf(bowlerId);
    return ratingOfGame(score, rating ?? null, rules).average - rules.byeMargin + handicap;
  });
  const away = bySlot(({ score }) => score === "absent" || score === "vacant");
  const forfeited = counted.map(({ result }) => result.forfeited);
  const hasTarget = counted.length === 1 || forfeited.flat().length > 0;
  const hasNewcomer = counted.some(({ slots }) =>
    slots.some(({ bowlerId, score }) => bowlerId !== null && score === null && !ratingOf(bowlerId)),
  );
  const awaitsHandicap = hasNewcomer && (hasTarget || hasHandicap(rules) || rules.newcomerScore !== null);
  const { gamePoints, seriesPoints, matchGamePoints, matchSeriesPoints, absenteeWinsSlot } = rules;
  const worth = { gamePoints, seriesPoints, matchGamePoints, matchSeriesPoints };
  return {
    averageOf: (bowlerId) => ratingOf(bowlerId)?.average ?? null,
    night: { ...worth, absenteeWinsSlot, awaitsHandicap, sides, targets, away, forfeited },
  };
}
