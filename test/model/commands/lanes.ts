import { leagueOf } from "../choices.ts";

const isOver = (game) => game?.status === "finished";

export const commands = {
  openLane: {
    weight: 1,
    run: ({ pinfall, any }) =>
      pinfall.lanes.open(
        any.lane((game) => !game),
        { players: [any.newPlayer(), any.newPlayer()] },
      ),
  },
  bowlOnLane: { weight: 4, run: ({ pinfall, any }) => pinfall.lanes.bowl(any.lane(), any.ball()) },
  undoOnLane: { weight: 2, run: ({ pinfall, any }) => pinfall.lanes.undo(any.lane((game) => game)) },
  takeBackOnLane: { weight: 2, run: ({ pinfall, any }) => pinfall.lanes.takeBack(any.lane((game) => game)) },
  nextGame: {
    weight: 8,
    run: ({ pinfall, any }) => pinfall.lanes.next(any.lane((game) => isOver(game) && leagueOf(game))),
  },
  closeLane: {
    weight: 2,
    run: ({ pinfall, any }) => pinfall.lanes.close(any.lane((game) => game && (isOver(game) || !leagueOf(game)))),
  },
};
