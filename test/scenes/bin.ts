export async function restoreLeague({ leagues }, example) {
  await leagues.delete((await leagues.create(example("createLeague"))).id);
}

export async function restoreTournament({ tournaments }, example) {
  await tournaments.delete((await tournaments.create(example("createTournament"))).id);
}

export async function restoreGame({ games }) {
  await games.delete(1);
}
export { restoreGame as eraseForGood };

export async function restoreTotal({ results }) {
  await results.add([{ bowler: "Ann", total: 150 }]);
  await results.deleteTotal(1);
}
