export async function markAttendance(pinfall, example) {
  await pinfall.leagues.create(example("createLeague"));
  await pinfall.leagues.openNight(1, 1);
  const { id, players } = (await pinfall.lanes.get(3)).game;
  return { id, playerId: players[0].id };
}
