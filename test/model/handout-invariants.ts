import { expect } from "vitest";

export async function readHandouts({ handouts }, { id, teams: all }, { sheet }) {
  const [schedule, recaps, averages, awards, teams, bowlers] = await Promise.all([
    handouts.schedule(id),
    handouts.recaps(id, Math.max(1, sheet.week)),
    handouts.averages(id),
    handouts.awards(id),
    Promise.all(all.map((team) => handouts.team(id, team.id))),
    Promise.all(sheet.bowlers.slice(0, 2).map((bowler) => handouts.bowler(id, bowler.id))),
  ]);
  return { schedule, recaps, averages, awards, teams, bowlers };
}

export function handoutsAgreeWithTheSheet({ leagues }) {
  for (const { id, published, handouts } of leagues) {
    const { bowlers, standings } = published.sheet;
    const where = `League ${id}`;
    const tallies = (rows) =>
      new Map(rows.filter(({ games }) => games > 0).map((row) => [row.id, [row.games, row.pins]]));
    expect(tallies(handouts.averages.bowlers), where).toEqual(tallies(bowlers));

    for (const { bowler, start, weeks } of handouts.bowlers) {
      const { games = 0, pins = 0 } = weeks.at(-1)?.toDate ?? start ?? {};
      expect(
        bowlers.find(({ id }) => id === bowler.id),
        where,
      ).toMatchObject({ games, pins });
    }
    for (const { team, weeks } of handouts.teams) {
      const last = weeks.findLast(({ standing }) => standing);
      if (last?.week !== published.sheet.week) continue;
      const { won, lost } = last.standing;
      expect(
        standings.find(({ teamId }) => teamId === team.id),
        where,
      ).toMatchObject({ won, lost });
    }
  }
}
