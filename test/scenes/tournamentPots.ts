export async function always({ tournaments, tournamentPots }, example) {
  await tournaments.create({ name: "Open", events: [{ name: "Singles", stages: [{ kind: "qualifying", games: 3 }] }] });
  await tournaments.addEntries(1, [{ event: 1, bowlers: [{ name: "Ann" }] }]);
  await tournaments.addSquad(1, example("addSquad"));
  await tournamentPots.open(1, example("openTournamentPots"));
}

export const openTournamentPots = ({ tournamentPots }) => tournamentPots.delete(1, 1);
