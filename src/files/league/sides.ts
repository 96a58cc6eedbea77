import { type Line, MAX_SLOTS, type Match, type Side } from "../../league/league.ts";
import { FileError } from "../errors.ts";
import type { NightRow } from "./rows.ts";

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
    (most, { games }) => Math.max(most, games.findLastIndex((score) => score !== null) + 1),
    1,
  );
  const byLane = rows.toSorted((a, b) => a.lane - b.lane);
  return groupBy(byLane, ({ lane }) => Math.ceil(lane / 2)).map((pair) => ({
    week: pair[0]?.week ?? 0,
    sides: groupBy(pair, ({ lane }) => lane).map(
      (team): Side => ({ team: team[0]?.team ?? "", lane: team[0]?.lane ?? 0, lines: linesOf(team, gameCount) }),
    ),
  }));
}

function checkPlaces(rows: readonly NightRow[]): void {
  const first = new Map<string, NightRow>();
  const earlier = (key: string, row: NightRow): NightRow =>
    first.get(key) ?? (first.set(key, row).get(key) as NightRow);
  for (const row of rows) {
    const { line, week, lane, team, bowler } = row;
    const [ofBowler, ofTeam, ofLane] = [
      bowler === null ? row : earlier(`bowler ${bowler}`, row),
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

/** An empty game is explained when a teammate's row fills exactly that gap: the two then share a slot. */
function linesOf(rows: readonly NightRow[], gameCount: number): Line[] {
  const slots: { filled: boolean[]; first: NightRow }[] = [];
  const lines = rows.map((row) => {
    const games = row.games.slice(0, gameCount);
    const bowled = games.map((score) => score !== null);
    const fits = (filled: readonly boolean[]): boolean =>
      bowled.includes(true) && bowled.every((has, game) => !(has && filled[game]));
    const completes = (filled: readonly boolean[]): boolean => bowled.every((has, game) => has !== filled[game]);
    const slot = slots.find(({ filled }) => completes(filled) && fits(filled)) ??
      slots.find(({ filled }) => fits(filled)) ?? { filled: [], first: row };
    if (slot.first === row && slots.push(slot) > MAX_SLOTS)
      throw new FileError("bad-row", `a team has at most ${MAX_SLOTS} bowlers a night`, row.line);
    slot.filled = bowled.map((has, game) => has || slot.filled[game] === true);
    return { bowler: row.bowler, slot: slots.indexOf(slot) + 1, games };
  });
  const short = slots.find(({ filled }) => filled.includes(false));
  if (!short) return lines;
  throw new FileError(
    "bad-cell",
    `game ${short.filled.indexOf(false) + 1} is empty. Write A for absent or V for vacant, or add the row of the substitute who bowled it`,
    short.first.line,
  );
}
