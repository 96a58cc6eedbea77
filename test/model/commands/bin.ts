import { expect } from "vitest";
import { everySide } from "../reading.ts";

const RESTORE = {
  league: "restoreLeague",
  tournament: "restoreTournament",
  game: "restoreGame",
  total: "restoreTotal",
};

const restoring = (kind, weight) => ({
  weight,
  run({ pinfall, house, dice }) {
    const item = dice.pick(house.bin.filter(({ thing }) => thing.kind === kind));
    return item && pinfall.bin[RESTORE[kind]](item.thing.id, { confirm: dice.chance(0.5) });
  },
});

/** A log that has been to the bin and back has a later version. */
const readable = (house) =>
  JSON.parse(
    JSON.stringify(house, (key, value) => (["version", "etag", "updatedAt"].includes(key) ? undefined : value)),
  );

/** Nothing is at stake in coming straight back, so it is not confirmed. */
const thereAndBack = (kind, choose, remove) => ({
  weight: 2,
  run(turn) {
    const { pinfall, house, afterwards } = turn;
    const id = choose(turn);
    if (!id) return false;
    return remove(pinfall, id).then(() => {
      afterwards((now) => expect(readable(now), `The ${kind} ${id} is back as it was`).toEqual(readable(house)));
      return pinfall.bin[RESTORE[kind]](id);
    });
  },
});

/** Any change to an older match brings its games' handicaps up to date, so only games that cannot lag are chosen. */
function anyCurrentGame({ house, dice }) {
  const isOnLanes = (week) => week.games.some(({ gameId }) => house.games.find(({ id }) => id === gameId)?.onLane);
  const tonight = new Set(everySide(house).flatMap(({ week, game }) => (isOnLanes(week) ? game : [])));
  const current = house.games.filter((game) => game.onLane || tonight.has(game) || !game.competition);
  // No game comes back to a lane that is out of order.
  const isOnFaultyLane = ({ onLane, lanes }) => onLane && lanes.some((lane) => house.floor[lane - 1].outOfOrder);
  return dice.pick(current.filter((game) => !isOnFaultyLane(game)))?.id;
}

const anyTotal = ({ house, dice }) =>
  dice.pick(house.bowlers.flatMap(({ results }) => results.flatMap(({ totalId }) => totalId ?? [])));

/** These need a tournament, and so are played on its day. */
export const tournamentCommands = {
  restoreTournament: restoring("tournament", 2),
  tournamentThereAndBack: thereAndBack(
    "tournament",
    ({ house, dice }) => dice.pick(house.tournaments)?.id,
    ({ tournaments }, id) => tournaments.delete(id),
  ),
};

export const commands = {
  restoreLeague: restoring("league", 4),
  restoreGame: restoring("game", 3),
  restoreTotal: restoring("total", 2),
  leagueThereAndBack: thereAndBack(
    "league",
    ({ any }) => any.league()?.id,
    ({ leagues }, id) => leagues.delete(id),
  ),
  gameThereAndBack: thereAndBack("game", anyCurrentGame, ({ games }, id) => games.delete(id)),
  totalThereAndBack: thereAndBack("total", anyTotal, ({ results }, id) => results.deleteTotal(id)),
  eraseForGood: {
    weight: 1,
    run({ pinfall, house, dice, afterwards }) {
      const item = dice.pick(house.bin);
      if (!item) return false;
      const rest = { ...house, bin: house.bin.filter((other) => other !== item) };
      afterwards((now) => expect(now, "Erasing changes nothing outside the bin").toEqual(rest));
      return pinfall.bin.erase(item.id, { confirm: true });
    },
  },
  deleteBowler: {
    weight: 3,
    run: ({ pinfall, house, dice }) =>
      pinfall.bowlers.delete(dice.prefer(house.bowlers, ({ results }) => results.length === 0)?.id ?? 9999),
  },
};
