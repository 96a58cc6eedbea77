import { house } from "./house.ts";

export const PAIRS = {
  name: "Pairs",
  rules: { base: 200 },
  weeks: 3,
  gamesPerNight: 2,
  teams: [
    { name: "Reds", roster: ["Ann", "Ben"] },
    { name: "Blues", roster: ["Cy", "Dee"] },
  ],
  bowlers: [
    ["Ann", 150],
    ["Ben", 160],
    ["Cy", 170],
    ["Dee", 180],
  ].map(([name, enteringAverage]) => ({ name, enteringAverage })),
};

export const SINGLES = {
  name: "Singles",
  weeks: 2,
  gamesPerNight: 1,
  teams: [..."ABCD"].map((name) => ({ name, roster: [`${name} bowler`] })),
};

export async function leagueNight(options = {}, league = PAIRS) {
  const server = await house(options);
  await server.leagues.create(league);
  await server.leagues.openNight(1, 1);
  return server;
}

/** Nine and a miss in every frame that is left, on whichever lane somebody is up. */
export async function bowlOut({ lanes }) {
  let { game } = await lanes.get(1);
  while (game.up[0])
    game = await lanes.bowl(game.up[0].lane, {
      pins: game.players.find(({ id }) => id === game.up[0].playerId).next.ball === 1 ? 9 : 0,
    });
  return game;
}

export const night = (...rows) => ({
  lines: rows.map(([bowler, ...games], index) => ({ bowler, slot: index + 1, games })),
});
export const resultsOf = async ({ leagues }, week = 1) =>
  (await leagues.week(1, week)).results[0].teams.map(({ games, points }) => [...games, points]);
