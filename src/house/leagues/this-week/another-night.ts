import { pairOf } from "../../../bowling/pairs.ts";
import { daysMentioned } from "../../../files/dates.ts";
import { groupBy } from "../../../files/group-by.ts";
import { nameKey } from "../../../league/near-names.ts";
import { daysBetween } from "../../calendar.ts";
import { type LeagueState, matchOfTeam, type Week } from "../log/state.ts";
import type { Names } from "../reading/names.ts";
import { dayInWords } from "../reading/phrases.ts";
import type { TeamRow } from "./match-teams.ts";
import { scoredIn } from "./stakes.ts";

// The signs that a file is another night's, which make its import ask first.

const WEEK_IN_TITLE = /(?<![a-z])(?:week|wk)[ ._#:,-]{0,3}(?:no\.? ?)?(\d\d?)(?![-/.]?\d)/gi;

/** No pre-bowl or make-up is this far from its night. */
const MOST_DAYS_APART = 180;

/** These show a copy as well as all would, and are compared with every week of the season. */
const TEAMS_COMPARED = 4;

/** `week` has the file's scores in it. `labels` are the file's name and titles. */
export function signsOfAnotherNight(
  state: LeagueState,
  week: Week,
  rows: readonly TeamRow[],
  labels: readonly string[],
  names: Names,
): string[] {
  const others = state.weeks.filter(({ id }) => id !== week.id);
  const isDatedRightly = week.date !== null && rows.some(({ date }) => date === week.date);
  const signs = [
    isDatedRightly ? null : (otherDate(week, others, rows) ?? otherLabel(week, others, labels)),
    sameScores(week, others, rows, names),
    otherMatch(state, week, rows, names),
  ];
  return signs.filter((sign) => sign !== null);
}

const teamsIn = (rows: readonly TeamRow[]): number[] => [...new Set(rows.map(({ teamId }) => teamId))];

const datedAs = ({ date, number }: Week): string =>
  `The file is dated ${dayInWords(date)}, which is the night of week ${number}.`;

function otherDate(week: Week, others: readonly Week[], rows: readonly TeamRow[]): string | null {
  const [date, another] = new Set(rows.map((row) => row.date));
  if (!date || another !== undefined) return null;
  const dated = others.find((other) => other.date === date);
  if (dated) return datedAs(dated);
  if (week.date === null) return null;
  const mayBeBowledApart = teamsIn(rows).length <= 2 && Math.abs(daysBetween(date, week.date)) <= MOST_DAYS_APART;
  if (mayBeBowledApart) return null;
  return `The file is dated ${dayInWords(date)}, and the night of week ${week.number} is ${dayInWords(week.date)}.`;
}

function otherLabel(week: Week, others: readonly Week[], labels: readonly string[]): string | null {
  const numbers = labels.flatMap((label) => Array.from(label.matchAll(WEEK_IN_TITLE), ([, number]) => Number(number)));
  if (numbers.includes(week.number)) return null;
  if (numbers.length > 0) return `The file's name or title says week ${numbers[0]}, and this is week ${week.number}.`;
  const days = new Set<string | null>(labels.flatMap(daysMentioned));
  const dated = days.has(week.date) ? undefined : others.find(({ date }) => days.has(date));
  return dated ? datedAs(dated) : null;
}

/** Bowler by bowler, since the other week may have been corrected, or have come in several files. */
function sameScores(week: Week, others: readonly Week[], rows: readonly TeamRow[], names: Names): string | null {
  const teams = teamsIn(rows).slice(0, TEAMS_COMPARED);
  const listed = new Set(rows.map(({ bowler }) => bowler));
  function seriesIn(own: Week): string[] {
    const games = teams
      .flatMap((team) => scoredIn(own, team))
      .filter(({ bowlerId, score }) => typeof score === "number" && listed.has(names.bowlerOrVacancy(bowlerId)));
    return groupBy(games, ({ bowlerId }) => bowlerId).map((series) =>
      String([series[0].bowlerId, ...series.map(({ score }) => score)]),
    );
  }
  const series = new Set(seriesIn(week));
  for (const other of others) {
    const same = seriesIn(other).filter((own) => series.has(own)).length;
    if (same > series.size / 2)
      return `Week ${other.number} has ${same === series.size ? "the very same" : "many of the same"} scores.`;
  }
  return null;
}

function otherMatch(state: LeagueState, week: Week, rows: readonly TeamRow[], names: Names): string | null {
  const unscheduled = meetingsIn(rows, state).find(
    ([one, other]) => week.matches && !matchOfTeam(week, one)?.teams.includes(other),
  );
  if (!unscheduled) return null;
  const reason = `The file has ${unscheduled.map(names.team).join(" against ")}, who do not meet in week ${week.number}.`;
  return `${reason} The points follow the schedule, so reschedule the week first if they did.`;
}

/** Who met whom, as far as the file says. */
function meetingsIn(rows: readonly TeamRow[], state: LeagueState): [number, number][] {
  const teams = new Map(rows.map(({ team, teamId }) => [nameKey(team), teamId]));
  for (const { name, id } of state.teams) teams.set(nameKey(name), id);
  const onPairs = new Map<number, number>();
  const meetings: [number, number][] = [];
  for (const { teamId, meeting } of rows) {
    if (!meeting) continue;
    let other: number | undefined;
    if ("opponent" in meeting) {
      other = meeting.opponent === null ? undefined : teams.get(nameKey(meeting.opponent));
    } else {
      const pair = "pair" in meeting ? meeting.pair : pairOf(meeting.lane)[0];
      other = onPairs.get(pair);
      onPairs.set(pair, other ?? teamId);
    }
    if (other !== undefined && other !== teamId) meetings.push([other, teamId]);
  }
  return meetings;
}
