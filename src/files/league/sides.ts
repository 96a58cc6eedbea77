import type { Match, Side } from "../../league/league.ts";
import { FileError } from "../errors.ts";
import type { NightRow } from "./rows.ts";
import { linesOf } from "./slots.ts";

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Item[][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item)))?.push(item);
  return [...groups.values()];
}

/** One week's rows as its matches. Teams on lanes 1 and 2 meet, 3 and 4, and so on. */
export function matchesOf(rows: readonly NightRow[]): Match[] {
  checkPlaces(rows);
  // A game that nobody bowled that week was not on the night's card.
  const gameCount = rows.reduce(
    (most, { games, awaited }) => Math.max(most, awaited, games.findLastIndex((score) => score !== null) + 1),
    1,
  );
  const byLane = rows.toSorted((a, b) => a.lane - b.lane);
  return groupBy(byLane, ({ lane }) => Math.ceil(lane / 2)).map((pair) => ({
    week: pair[0]?.week ?? 0,
    sides: groupBy(pair, ({ lane }) => lane).map((team) => sideOf(team, gameCount)),
  }));
}

/** A team has bowled on the day on which the last of its bowlers did. */
function sideOf(rows: readonly NightRow[], gameCount: number): Side {
  const { team, lane } = rows[0] as NightRow;
  const bowledOn = rows
    .flatMap(({ date }) => date ?? [])
    .sort()
    .at(-1);
  return { team, lane, lines: linesOf(rows, gameCount), ...(bowledOn && { bowledOn }) };
}

/** With numbered slots, a bowler may have a row in each, and be absent from one team while bowling for another. */
const placeOf = ({ bowler, slot, team }: NightRow): string =>
  slot === null ? `bowler ${bowler}` : `slot ${slot} of ${team}: ${bowler}`;

function checkPlaces(rows: readonly NightRow[]): void {
  const first = new Map<string, NightRow>();
  const earlier = (key: string, row: NightRow): NightRow =>
    first.get(key) ?? (first.set(key, row).get(key) as NightRow);
  for (const row of rows) {
    const { line, week, lane, team, bowler } = row;
    const [ofBowler, ofTeam, ofLane] = [
      bowler === null ? row : earlier(placeOf(row), row),
      earlier(`team ${team}`, row),
      earlier(`lane ${lane}`, row),
    ];
    if (ofBowler !== row)
      throw new FileError(
        "bad-row",
        `${bowler} is entered twice in week ${week}, here and on line ${ofBowler.line}`,
        line,
      );
    if (ofTeam.lane !== lane)
      throw new FileError(
        "bad-row",
        `in week ${week} ${team} is on lane ${lane} here, and on lane ${ofTeam.lane} on line ${ofTeam.line}`,
        line,
      );
    if (ofLane.team !== team)
      throw new FileError(
        "bad-row",
        `in week ${week} lane ${lane} has ${team} here, and ${ofLane.team} on line ${ofLane.line}`,
        line,
      );
  }
}
