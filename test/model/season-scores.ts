import { leagueSheet } from "../../src/league/index.ts";

/** A week's matches as `leagueSheet` takes them. */
export const scoresOf = (house, week) =>
  week.results.map(({ teams }) => ({ week: week.week, sides: teams.map((result) => sideOf(house, week, result)) }));

const latest = (...days) => days.filter(Boolean).sort().at(-1) ?? null;
const isBall = (score) => score !== null && typeof score !== "string";

/** A typed line has its own day, unless its bowler was on the lanes later. Anybody else has the team's last. */
function sideOf(house, week, { team, teamId, lane, lines }) {
  const { teams } = week.pairings.find(({ teams }) => teams.includes(teamId));
  const gameIds = week.games.filter((game) => game.team === teams[0]).map(({ gameId }) => gameId);
  const onLanes = house.games.find(({ id }) => id === gameIds[0])?.date;
  const night = week.typed.find((typed) => typed.team === teamId);
  const slotsOnLanes = week.counted
    .filter(({ gameId }) => gameIds.includes(gameId))
    .flatMap(({ sides }) => sides[teams.indexOf(teamId)].slots);

  function lineOf({ bowler, slot, games }) {
    const typed = night?.lines.find((line) => line.bowler === bowler && line.slot === slot);
    if (!typed?.games.some((score) => score !== null)) return { bowler, slot, games };
    const wasOnLanes = slotsOnLanes.some(
      (own) => own.slot === slot && own.name === bowler && (!own.typed || isBall(own.onLane)),
    );
    const day = typed.bowledOn === undefined ? night.bowledOn : typed.bowledOn;
    return { bowler, slot, games, bowledOn: latest(day, wasOnLanes && onLanes) };
  }
  const bowledOn = latest(onLanes, night?.bowledOn, ...(night?.lines ?? []).map((line) => line.bowledOn));
  return { team, lane, bowledOn, totals: night?.totals, lines: lines.map(lineOf) };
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
