import { expect } from "vitest";
import { rowsFor } from "../../src/web/league/week/grid-rows.ts";
import { everyWeek } from "./reading.ts";

const isScored = ({ games }) => games.some((score) => score !== null);

export const recapOf = ({ recaps }, teamId) =>
  recaps.matches.flatMap(({ sides }) => sides).find(({ team }) => team.id === teamId);

export const resultOf = ({ results }, teamId) =>
  results.flatMap(({ teams }) => teams).find((result) => result.teamId === teamId);

/** A recap's lineup, as slot, bowler and handicap. */
export const printed = ({ lines }) =>
  lines.filter(({ slot }) => slot !== null).map(({ slot, bowler, handicap }) => [slot, bowler?.name ?? null, handicap]);

/** The lanes are compared with the results by the invariants of tonight's games. */
export function nightsAgree(house) {
  for (const { league, week, where } of everyWeek(house)) {
    for (const team of week.pairings.flatMap(({ teams }) => teams)) {
      const recap = printed(recapOf(week, team));
      const bowlers = recap.map(([slot, bowler]) => [slot, bowler]);
      const grid = rowsFor(league, week, team).map(({ slot, bowler }) => [slot, bowler || null]);
      expect(grid, `${where}, the grid of team ${team}`).toEqual(bowlers);

      const counted = resultOf(week, team)?.lines ?? [];
      const shown = week.lineups?.find((lineup) => lineup.team === team).lines ?? [];
      const rated = [...counted.map((line) => ({ ...line, handicap: line.rating?.handicap })), ...shown];
      for (const { slot, bowler, handicap = null } of rated) {
        if (bowler === null || week.sheet.rules.teamDifference) continue;
        expect(recap, `${where}, the recap of team ${team}`).toContainEqual([slot, bowler, handicap]);
      }

      const [first] = week.pairings.find(({ teams }) => teams.includes(team)).teams;
      if (week.games.some((game) => game.team === first)) continue;
      const { roster, forMakeUp = roster } = week.rosters.find((own) => own.team === team);
      for (const { bowler } of counted.filter((line) => !isScored(line)))
        expect([null, ...forMakeUp], `${where}, whom team ${team} waits for`).toContain(bowler);
    }
  }
}
