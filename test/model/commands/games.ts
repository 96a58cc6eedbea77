import { expect } from "vitest";
import { leagueOf, measured } from "../choices.ts";
import { hasBalls } from "../reading.ts";

/** Bowls the rest of a player's game, with counts too small to clear a rack. */
function bowlOut({ pinfall, dice }, game, { id, next }) {
  const balls = [];
  for (let left = 2 * (10 - next.frame) + 3 - next.ball; left > 0; left--)
    balls.push({ playerId: id, pins: dice.between(0, Math.min(4, next.pins - 1)) });
  return Promise.all(balls.map((ball) => pinfall.games.bowl(game.id, measured(ball))));
}

/** A command on one player of one game. */
const onPlayer = (weight, run, likely = undefined) => ({
  weight,
  run(turn) {
    const game = turn.any.game();
    return run(turn, game, turn.any.player(game, likely));
  },
});

export const commands = {
  /** Without this, few games would ever end. A skipped player is left out, as on the lanes. */
  finishGame: {
    weight: 20,
    run(turn) {
      const { pinfall, any, dice } = turn;
      const game = any.game(any.isLive);
      const bowling = game.players.filter(({ next, skipped }) => next && (!skipped || dice.chance(0.5)));
      const finish = (player) =>
        player.blind || dice.chance(0.15)
          ? bowlOut(turn, game, player)
          : pinfall.games.enter(game.id, player.id, { text: any.wholeGame() });
      return bowling.length > 0 && Promise.all(bowling.map(finish));
    },
  },
  startGame: {
    weight: 1,
    run: ({ pinfall, any, dice }) =>
      pinfall.games.start({
        rules: dice.pick(["tenpin", "tenpin", "candlepin"]),
        date: any.day(),
        players: [any.newPlayer()],
      }),
  },
  redateGame: {
    weight: 3,
    async run({ pinfall, any, afterwards }) {
      const [{ id }, date] = [any.game(() => true), any.day()];
      await pinfall.games.redate(id, date);
      afterwards((house) => {
        const onRecords = house.bowlers.flatMap(({ results }) => results.filter(({ gameId }) => gameId === id));
        const shown = [house.games.find((game) => game.id === id), ...onRecords.filter(({ playerId }) => playerId)];
        for (const each of shown) expect(each.date, "A game has its new date wherever it is shown").toBe(date);
      });
    },
  },
  deleteGame: { weight: 1, run: ({ pinfall, any }) => pinfall.games.delete(any.game(() => true).id) },
  abandonGame: { weight: 1, run: ({ pinfall, any }) => pinfall.games.abandon(any.game(any.isLive).id) },
  moveGame: {
    weight: 2,
    run: ({ pinfall, any }) =>
      pinfall.games.move(
        any.game(({ status, onLane }) => status !== "finished" && !onLane).id,
        any.lane((game) => !game),
      ),
  },
  bowl: { weight: 3, run: ({ pinfall, any }) => pinfall.games.bowl(any.game(any.isLive).id, any.ball()) },
  undo: { weight: 2, run: ({ pinfall, any }) => pinfall.games.undo(any.game(leagueOf).id) },
  takeBack: {
    weight: 4,
    async run({ pinfall, any, afterwards }) {
      const game = any.game(({ undoable }) => undoable.some(({ kind }) => kind !== "ball"));
      const { players } = await pinfall.games.takeBack(game.id);
      afterwards(() => {
        const framesOf = (lines, id) => JSON.stringify(lines.find((line) => line.id === id)?.frames);
        const changed = game.players.filter(({ id }) => framesOf(players, id) !== framesOf(game.players, id));
        expect(changed.length, "Taking back touches one line's balls at most").toBeLessThan(2);
      });
    },
  },
  correctFrame: {
    weight: 3,
    async run({ pinfall, any, dice, afterwards }) {
      const game = any.game(leagueOf);
      const balls = dice.pick([[10], [3, 7], [4, 2], [0, 0], [6, 6], [5], []]).map((pins) => ({ pins }));
      const [player, frame] = [any.player(game, hasBalls), dice.pick([1, 2, 3, 6, 9, 10])];
      const { players } = await pinfall.games.correct(game.id, player.id, frame, balls);
      afterwards(() => {
        const speedsOf = ({ frames }) => balls.map((_, index) => frames[frame - 1].balls[index]?.speed);
        const corrected = players.find(({ id }) => id === player.id);
        expect(speedsOf(corrected), "A correction keeps each ball's speed").toEqual(speedsOf(player));
      });
    },
  },
  enterGame: onPlayer(3, ({ pinfall, any, dice }, game, player) =>
    pinfall.games.enter(game.id, player.id, { text: dice.pick([any.wholeGame(), "X 9/ 81", "X 9/ 81 7"]) }),
  ),
  addPlayer: {
    weight: 1,
    run({ pinfall, any, dice }) {
      const game = any.game(({ onLane }) => onLane);
      const team = dice.pick([null, null, "Visitors", any.player(game).team]);
      return pinfall.games.addPlayer(game.id, { ...any.newPlayer(), team });
    },
  },
  removePlayer: {
    weight: 1,
    run({ pinfall, any }) {
      const game = any.game(({ players }) => players.length > 1 && players.some(({ team }) => !team));
      return pinfall.games.removePlayer(game.id, any.player(game, ({ team }) => !team).id);
    },
  },
  leaveGame: onPlayer(3, ({ pinfall }, game, player) => pinfall.games.leave(game.id, player.id)),
  rejoinGame: {
    weight: 2,
    run({ pinfall, any }) {
      const game = any.game(({ players }) => players.some(({ left }) => left));
      return pinfall.games.rejoin(game.id, any.player(game, ({ left }) => left).id);
    },
  },
  changePlayer: onPlayer(5, ({ pinfall, any, dice }, game, player) => {
    const change = dice.pick([
      { skipped: !player.skipped },
      { skipped: !player.skipped },
      { bowlerId: any.bowlerId() },
      { bowlerId: any.bowlerId(), name: any.name() },
      { bowlerId: null },
      { bowlerId: null, name: any.name() },
      { name: any.name() },
      { name: any.name(), remember: true },
      { handicap: dice.between(0, 60) },
      { team: dice.pick([null, "Visitors", any.player(game).team]) },
      { baker: dice.pick([null, [any.name(), any.name()]]) },
    ]);
    return pinfall.games.changePlayer(game.id, player.id, change);
  }),
  markAttendance: {
    weight: 6,
    run({ pinfall, any, dice }) {
      const game = any.game((game) => leagueOf(game) && any.isLive(game));
      const status = dice.pick(["present", "absent", "vacant", "late", "late", "injured", "injured"]);
      const player = any.player(game, (player) => player.next && hasBalls(player) === (status === "injured"));
      const missed = status === "late" && { missedFrames: dice.between(1, 9) };
      return pinfall.games.markAttendance(game.id, player.id, { status, ...missed });
    },
  },
  bringInSubstitute: onPlayer(4, async ({ pinfall, any, dice, afterwards }, game, player) => {
    const substitute = { name: dice.chance(0.2) ? (player.name ?? "Sub") : any.name(), enteringAverage: any.average() };
    const status = dice.pick([{ status: "present" }, { status: "present" }, { status: "late", missedFrames: 2 }]);
    const { players } = await pinfall.games.markAttendance(game.id, player.id, { ...status, substitute });
    afterwards(() => {
      if (!hasBalls(player)) return;
      const { bowlerId } = players.find(({ id }) => id === player.id);
      expect(bowlerId, "A substitute takes over nobody's balls").toBe(player.bowlerId);
    });
  }),
  classicRoll: {
    weight: 4,
    run({ classic, any, dice }) {
      const game = any.game((game) => game.status === "playing" && !leagueOf(game));
      const roll = { player_id: any.player(game, ({ next }) => next).id, pins_knocked_down: dice.between(0, 10) };
      return classic(`/games/${game.id}/roll/`, roll);
    },
  },
  classicGame: { weight: 1, run: ({ classic, any }) => classic("/games/", { player_names: [any.name(), any.name()] }) },
};
