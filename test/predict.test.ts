import { expect, it } from "vitest";
import { withBall } from "../src/web/console/predict.ts";
import { house } from "./support/house.ts";
import { DOUBLES } from "./support/leagues.ts";

it("the console predicts every ball of a match as the server scores it, with a late bowler's credit", async () => {
  const { leagues, games } = await house();
  await leagues.create(DOUBLES);
  await leagues.openNight(1, 1);
  const [ann] = (await games.get(1)).players;
  let game = await games.markAttendance(1, ann.id, { status: "late", missedFrames: 3 });
  for (let ball = 0; game.up.length > 0; ball++) {
    const { playerId } = game.up[ball % game.up.length];
    const { counts } = game.players.find(({ id }) => id === playerId).next;
    const pins = ball % 3 === 0 ? Math.max(...counts) : counts[ball % counts.length];
    const { players, teams, up, status } = withBall(game, playerId, { pins });
    game = await games.bowl(1, { playerId, pins });
    expect({ players, teams, up, status }).toEqual({
      players: game.players,
      teams: game.teams,
      up: game.up,
      status: game.status,
    });
  }
  expect(game.status).toBe("finished");
});
