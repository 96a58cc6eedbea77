import { scratch } from "../support/scratch.ts";

export async function always({ tournaments, tournamentSite }) {
  await tournaments.create({ name: "Open", events: [{ name: "Singles", stages: [{ kind: "qualifying", games: 3 }] }] });
  await tournamentSite.chooseFolder(1, scratch());
}
