export async function always({ leagues }, example) {
  await leagues.create(example("createLeague"));
}

export async function getLeagueGame({ leagues, lanes }) {
  await leagues.openNight(1, 1);
  return { gameId: (await lanes.get(3)).game.id };
}

export const previewLeague = () => ({
  file: Buffer.from("week,lane,team,bowler,game1\n1,1,Reds,Ann,150\n1,2,Blues,Cy,160\n"),
});

export const previewStart = () => ({ file: Buffer.from("bowler,games,pins\nAnn,9,1347\n") });

export const readStart = previewStart;

export async function clearLanes({ leagues }) {
  await leagues.openNight(1, 1);
}
