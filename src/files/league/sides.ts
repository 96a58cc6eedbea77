import type { Match, Side } from "../../league/league.ts";
import { FileError } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import type { NightRow } from "./rows.ts";
import { linesOf } from "./slots.ts";
import { isOfTeam, totalsIn } from "./team-totals.ts";

/** One week's rows as its matches. Teams on lanes 1 and 2 meet, 3 and 4, and so on. */
export function matchesOf(rows: readonly NightRow[]): Match[] {
  checkPlaces(rows);
  // A game that nobody bowled that week was not on the night's card.
  let gameCount = 1;
  for (const { games, awaited } of rows)
    gameCount = Math.max(gameCount, awaited, games.findLastIndex((score) => score !== null) + 1);
  const byLane = rows.toSorted((a, b) => a.lane - b.lane);
  return groupBy(byLane, ({ lane }) => Math.ceil(lane / 2)).map((pair) => ({
    week: pair[0].week,
    sides: groupBy(pair, ({ lane }) => lane).map((team) => sideOf(team, gameCount)),
  }));
}

/** A team has bowled on the day on which the last of its bowlers did, and any who bowled sooner have their own. */
function sideOf(rows: readonly NightRow[], gameCount: number): Side {
  const { team, lane } = rows[0] as NightRow;
  const days = rows.flatMap(({ date }) => date ?? []);
  const bowledOn = days.sort().at(-1);
  const totals = totalsIn(rows, gameCount);
  const ofBowlers = rows.filter(({ bowler }) => !isOfTeam(bowler));
  const lines = linesOf(totals ? besideTotals(ofBowlers, gameCount) : ofBowlers, gameCount).map((line) => {
    const own = rows.find(({ bowler, slot }) => bowler === line.bowler && (slot ?? line.slot) === line.slot)?.date;
    return own && own !== bowledOn ? { bowledOn: own, ...line } : line;
  });
  return { team, lane, lines, ...(bowledOn && { bowledOn }), ...(totals && { totals }) };
}

/** Beside a team's totals, a bowler's games may be left empty. */
function besideTotals(rows: readonly NightRow[], gameCount: number): NightRow[] {
  return rows.map((row, index) => ({ ...row, slot: row.slot ?? index + 1, awaited: gameCount }));
}

/** With numbered slots, a bowler may have a row in each, and be absent from one team while bowling for another. */
const placeOf = ({ bowler, slot, team }: NightRow): string =>
  slot === null && !isOfTeam(bowler) ? `bowler ${bowler}` : `slot ${slot} of ${team}: ${bowler}`;

/** Within a week a bowler has one row, a team one lane, and a lane one team. */
function checkPlaces(rows: readonly NightRow[]): void {
  const firstRows = new Map<string, NightRow>();
  function firstWith(key: string, row: NightRow): NightRow {
    const first = firstRows.get(key) ?? row;
    firstRows.set(key, first);
    return first;
  }
  for (const row of rows) {
    const { line, week, lane, team, bowler } = row;
    const ofBowler = bowler === null ? row : firstWith(placeOf(row), row);
    if (ofBowler !== row) {
      const reason = `${bowler} is entered twice in week ${week}, here and on line ${ofBowler.line}`;
      throw new FileError("bad-row", reason, line);
    }
    const ofTeam = firstWith(`team ${team}`, row);
    if (ofTeam.lane !== lane) {
      const lanes = `lane ${lane} here, and on lane ${ofTeam.lane} on line ${ofTeam.line}`;
      throw new FileError("bad-row", `in week ${week} ${team} is on ${lanes}`, line);
    }
    const ofLane = firstWith(`lane ${lane}`, row);
    if (ofLane.team !== team) {
      const teams = `${team} here, and ${ofLane.team} on line ${ofLane.line}`;
      throw new FileError("bad-row", `in week ${week} lane ${lane} has ${teams}`, line);
    }
  }
}
