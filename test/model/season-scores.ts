import { leagueSheet } from "../../src/league/index.ts";

/** A week's matches as `leagueSheet` takes them. */
export const scoresOf = (house, league, week) =>
  week.results.map(({ teams }) => ({
    week: week.week,
    sides: teams.map(({ team, lane, lines }) => ({
      team,
      lane,
      bowledOn: dayBowled(house, week, league.teams.find(({ name }) => name === team).id),
      lines: lines.map(({ bowler, slot, games }) => ({ bowler, slot, games })),
    })),
  }));

/** The later of the day that was typed and that of the match's first game on the lanes. */
function dayBowled(house, week, teamId) {
  const [first] = week.pairings.find(({ teams }) => teams.includes(teamId)).teams;
  const gameId = week.games.find(({ team }) => team === first)?.gameId;
  const typed = week.typed.find(({ team }) => team === teamId)?.bowledOn;
  return [typed, house.games.find(({ id }) => id === gameId)?.date].filter(Boolean).sort().at(-1);
}

/** `leagueSheet` lists every team that it finds in a match, and the house only those that have joined by that week. */
export function sheetThrough(scores, week) {
  const hasJoined = ({ team }) => scores.teams.some(({ name }) => name === team);
  const matches = scores.matches.map((match) => {
    if (match.week <= week) return match;
    return {
      ...match,
      sides: match.sides.map((side) => (hasJoined(side) ? side : { ...side, team: scores.teams[0].name })),
    };
  });
  return leagueSheet({ ...scores, matches }, { week });
}
