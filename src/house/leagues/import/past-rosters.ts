import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../../files/group-by.ts";
import type { Match, Side } from "../../../league/index.ts";
import type { Team } from "../../../protocol/schemas/league/leagues.ts";

// A spreadsheet says who bowled, and not who belonged. This works out each week's rosters from the lineups.

/** A regular who has missed no more than this many of their team's last nights is still on its roster. */
const NIGHTS_OF_GRACE = 2;

type Roster = Team["roster"];

export interface RosterFrom {
  readonly fromWeek: number;
  readonly roster: Roster;
}

/** For each team, its first roster and each change to it. Nobody is on two rosters in one week. */
export function rostersByWeek(matches: readonly Match[]): Map<string, RosterFrom[]> {
  const attendance = attendanceIn(matches);
  const history = new Map<string, RosterFrom[]>();
  for (const ofWeek of groupBy(matches, ({ week }) => week)) {
    const [{ week }] = ofWeek;
    const sides = ofWeek.flatMap((match) => match.sides).filter(({ lines }) => lines.length > 0);
    const before = new Map(Array.from(history, ([team, rosters]) => [team, (rosters.at(-1) as RosterFrom).roster]));

    const teamOf = new Map<string, string>();
    for (const [team, roster] of before) {
      const { nights, ofBowlers } = attendance.get(team) as Attendance;
      for (const bowler of roster)
        if (bowler && stays(ofBowlers.get(bowler) ?? [], nights, week)) teamOf.set(bowler, team);
    }
    const after = new Map(sides.map((side) => [side.team, rosterOfNight(side, before.get(side.team) ?? [], teamOf)]));
    for (const [team, roster] of before) {
      if (after.has(team)) continue;
      const isKept = (bowler: string | null): boolean => bowler !== null && (teamOf.get(bowler) ?? team) === team;
      const kept = roster.map((bowler) => (isKept(bowler) ? bowler : null));
      after.set(team, kept);
    }
    for (const [team, roster] of after) {
      if (!isDeepStrictEqual(roster, before.get(team)))
        history.set(team, [...(history.get(team) ?? []), { fromWeek: week, roster }]);
    }
  }
  return history;
}

/** The weeks in which a team bowled, and those in which each of its bowlers had a line. */
interface Attendance {
  readonly nights: number[];
  readonly ofBowlers: Map<string, number[]>;
}

function attendanceIn(matches: readonly Match[]): Map<string, Attendance> {
  const byTeam = new Map<string, Attendance>();
  for (const { week, sides } of matches) {
    for (const { team, lines } of sides) {
      if (lines.length === 0) continue;
      const own: Attendance = byTeam.get(team) ?? { nights: [], ofBowlers: new Map() };
      byTeam.set(team, own);
      own.nights.push(week);
      for (const bowler of new Set(lines.flatMap((line) => line.bowler ?? [])))
        own.ofBowlers.set(bowler, [...(own.ofBowlers.get(bowler) ?? []), week]);
    }
  }
  return byTeam;
}

/** A member stays who bowls this week, or is a regular who will be back or has only just been away. */
function stays(attended: readonly number[], nights: readonly number[], week: number): boolean {
  if (attended.includes(week)) return true;
  const [first = week] = attended;
  const last = attended.at(-1) ?? week;
  if (week > (nights.at(-1) as number) + NIGHTS_OF_GRACE) return false;
  const isRegular = attended.length > nights.filter((night) => night >= first && night <= last).length / 2;
  return isRegular && (last > week || nights.filter((night) => night > last).length <= NIGHTS_OF_GRACE);
}

/** The night's starters, but a member who stays has the place of whoever stood in. `teamOf` takes in the newcomers. */
function rosterOfNight({ team, lines }: Side, before: Roster, teamOf: Map<string, string>): Roster {
  const inOrder = lines.toSorted((a, b) => a.slot - b.slot);
  const slots = groupBy(inOrder, ({ slot }) => slot);
  const starters = slots.map((slot) => (slot.find(({ games }) => games[0] !== null) ?? slot[0]).bowler);
  const isMember = (bowler: string | null): bowler is string => bowler !== null && teamOf.get(bowler) === team;
  const away = before.filter((bowler) => isMember(bowler) && !starters.includes(bowler));

  // First each takes back their own slot, and then any that is left.
  const roster = starters.map((bowler, slot) => {
    if (isMember(bowler) && starters.indexOf(bowler) === slot) return bowler;
    const own = away.indexOf(before[slot] ?? null);
    return own < 0 ? undefined : away.splice(own, 1)[0];
  });
  const filled = starters.map((starter, slot) => {
    const member = roster[slot] ?? away.shift();
    if (member) return member;
    if (starter === null || teamOf.has(starter)) return null;
    teamOf.set(starter, team);
    return starter;
  });
  return [...filled, ...away];
}
