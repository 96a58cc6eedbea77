import { ordinal } from "../../competition/numbers.ts";
import { highestFirst, levelGroups, placesOf } from "../../competition/places.ts";
import { namesOf } from "../entrants.ts";
import { mayBePlaced } from "../placings.ts";
import type { StageResult, StageRow, Tie } from "../results.ts";
import { hasBowledYet, type Line, type StageInPlay } from "./stage.ts";
import { type Broken, breakTie } from "./ties.ts";

// The standings of a stage that is decided by pins: qualifying, or a round robin with its bonus.

export type Outcome = Omit<StageResult, "name" | "kind">;

export const totalOf = (stage: StageInPlay, { entrant, tally, won }: Line): number =>
  entrant.carried + tally.total + won * stage.rules.bonus;

/** Ties are broken only once all have bowled, and only where they cannot stand. */
export function rankByPins(
  stage: StageInPlay,
  lines: readonly Line[],
  allHaveBowled: boolean,
): Omit<Outcome, "matches" | "flags"> {
  const byTotal = highestFirst((line: Line) => totalOf(stage, line));
  const { holders, unplaced } = placeHolders(lines.toSorted(byTotal));
  const level = levelGroups(holders, byTotal);
  const { groups, notes, ties } = allHaveBowled
    ? withTiesBroken(stage, level)
    : { groups: level, notes: new Map<Line, string>(), ties: [] };

  const above = aboveTheCut(stage, groups);
  const last = above.at(-1);
  const goesOn = new Set(above);
  const standings = placesOf(groups).map(({ item: line, place }) => {
    const isChasing = last !== undefined && !goesOn.has(line) && !line.entrant.withdrawn;
    const behind = isChasing ? totalOf(stage, last) - totalOf(stage, line) : null;
    return rowOf(stage, line, { place, goesOn: goesOn.has(line), behind }, notes.get(line));
  });
  for (const [line, note] of unplaced)
    standings.push(rowOf(stage, line, { place: null, goesOn: false, behind: null }, note));

  const hasBegun = lines.some(({ tally }) => allHaveBowled || tally.hasBowled);
  const settled = ties.length > 0 ? "roll-off" : "decided";
  const status = !hasBegun ? "not-started" : allHaveBowled ? settled : "bowling";
  const advancing = status === "decided" && stage.next ? above.map(({ entrant }) => entrant.id) : null;
  return { status, standings, advancing, ties };
}

/** Of several entries of the same bowlers, only the best holds a place. */
function placeHolders(bestFirst: readonly Line[]): { holders: Line[]; unplaced: Map<Line, string> } {
  const holders: Line[] = [];
  const unplaced = new Map<Line, string>();
  const parties = new Set<string>();
  for (const line of bestFirst) {
    const { party, carried, withdrawn } = line.entrant;
    const hasPins = line.tally.hasBowled || carried > 0;
    if (!mayBePlaced(line.entrant, hasPins))
      unplaced.set(line, hasPins ? "It holds no place" : withdrawn ? "Did not bowl" : "Has not bowled yet");
    else if (parties.has(party)) unplaced.set(line, "Only the best entry of the same bowlers holds a place");
    else {
      holders.push(line);
      parties.add(party);
    }
  }
  return { holders, unplaced };
}

const contenders = (lines: readonly Line[]): Line[] => lines.filter(({ entrant }) => !entrant.withdrawn);

/** What a tie is for, if it cannot stand: the last places above the cut, a rung of a stepladder, or the title. */
function stakeOf({ rules, next }: StageInPlay, tied: number, ahead: number): string | null {
  if (tied < 2) return null;
  if (rules.cut === null) return ahead === 0 && !rules.sharedTitle ? "the title" : null;
  const left = rules.cut - ahead;
  if (left <= 0) return null;
  if (tied > left) return left === 1 ? "the last place above the cut" : `the last ${left} places above the cut`;
  return next?.kind === "stepladder" ? `the ${ordinal(ahead + 1)} seed` : null;
}

function withTiesBroken(
  stage: StageInPlay,
  level: readonly Line[][],
): { groups: Line[][]; notes: Map<Line, string>; ties: Tie[] } {
  const groups: Line[][] = [];
  const notes = new Map<Line, string>();
  const ties: Tie[] = [];
  // Who has withdrawn takes no place above the cut. Without a cut they keep their place, even the first.
  const counted = (lines: readonly Line[]): number => (stage.next ? contenders(lines) : lines).length;
  let ahead = 0;
  for (const tied of level) {
    if (!stakeOf(stage, counted(tied), ahead)) {
      groups.push(tied);
      ahead += counted(tied);
      continue;
    }
    const mustBreak = (group: readonly Line[], before: readonly Line[]): boolean =>
      stakeOf(stage, group.length, ahead + before.length) !== null;
    const broken = breakAmongPresent(stage, tied, mustBreak);
    for (const [line, by] of broken.by) notes.set(line, `The tie was broken by ${by}`);
    for (const group of broken.groups) {
      const stake = stakeOf(stage, contenders(group).length, ahead);
      const entrants = group.map(({ entrant }) => entrant);
      const why = `${namesOf(entrants)} are tied for ${stake}, and must roll off`;
      if (stake) ties.push({ match: null, game: null, entries: entrants.map(({ id }) => id), why });
      groups.push(group);
      ahead += counted(group);
    }
  }
  return { groups, notes, ties };
}

/** Whoever has withdrawn gives way to those who stay for the roll-off. A title that was won before leaving is kept. */
function breakAmongPresent(
  stage: StageInPlay,
  tied: readonly Line[],
  mustBreak: (group: readonly Line[], before: readonly Line[]) => boolean,
): Broken<Line> {
  const among = (lines: readonly Line[]): Broken<Line> =>
    breakTie(lines, stage.rules.ties, stage.rollOffs(null), mustBreak);
  const amongAll = among(tied);
  if (!stage.next && amongAll.groups[0]?.length === 1) return amongAll;
  const { groups, by } = among(contenders(tied));
  const gone = tied.filter(({ entrant }) => entrant.withdrawn);
  return { groups: [...groups, gone].filter((group) => group.length > 0), by };
}

/** All who are level with the last place are above the line, until their tie is broken. */
function aboveTheCut({ rules }: StageInPlay, groups: readonly Line[][]): Line[] {
  const above: Line[] = [];
  for (const group of groups) if (rules.cut !== null && above.length < rules.cut) above.push(...contenders(group));
  return above;
}

export function rowOf(
  stage: StageInPlay,
  line: Line,
  { place, goesOn, behind }: Pick<StageRow, "place" | "goesOn" | "behind">,
  note: string | undefined,
): StageRow {
  const { id, name, seed, carried, withdrawn } = line.entrant;
  const { games, scratch, handicap, hasBowled } = line.tally;
  const { won, lost } = line;
  const total = totalOf(stage, line);
  const bonus = won * stage.rules.bonus;

  let working = `${scratch} pins`;
  if (carried > 0) working = `${carried} carried + ${working}`;
  if (handicap > 0) working += ` + ${handicap} handicap`;
  if (bonus > 0) working += ` + ${won} x ${stage.rules.bonus} bonus`;
  if (total !== scratch) working += ` = ${total}`;
  const why = [(hasBowled || carried > 0) && working, withdrawn && hasBowled && "Withdrew", note].filter(Boolean);
  return {
    id,
    entry: name,
    seed,
    place,
    games,
    scratch,
    handicap,
    carried,
    bonus,
    total,
    won,
    lost,
    withdrawn,
    hasBowled: hasBowledYet(line),
    goesOn,
    behind,
    why: why.join(". "),
  };
}
