import { isDeepStrictEqual } from "node:util";
import { pairOf } from "../../../bowling/pairs.ts";
import { groupBy } from "../../../files/group-by.ts";
import { dayOfLine, isBowled } from "../../../league/league.ts";
import { nameKey } from "../../../league/near-names.ts";
import { type LeagueState, matchOfTeam, type Week } from "../log/state.ts";
import type { Names } from "../reading/names.ts";
import { dayInWords, scoreInWords } from "../reading/phrases.ts";
import { type SlotResult, slotResultsOf } from "../reading/slot-results.ts";
import type { TeamRow } from "./match-teams.ts";

// What makes an import ask first: the scores that it would replace, and the signs that the file is another night's.

const scoredIn = (week: Week, team: number): SlotResult[] =>
  slotResultsOf(week, team)
    .filter(({ score }) => score !== null)
    .sort((a, b) => a.game - b.game || a.slot - b.slot);

/** All that counts of a team's night, whether it was typed or bowled on the lanes. */
function countedIn(week: Week, team: number): unknown {
  const night = week.typed.get(team);
  const results = scoredIn(week, team).map(({ slot, game, bowlerId, score }) => {
    const line = night?.lines.find((own) => own.slot === slot && own.bowlerId === bowlerId);
    return [slot, game, bowlerId, score, night && line && isBowled(score) ? dayOfLine(line, night) : null];
  });
  return [results, night?.totals?.scratch, night?.totals?.handicap];
}

export const countsTheSame = (was: Week, now: Week, team: number): boolean =>
  isDeepStrictEqual(countedIn(was, team), countedIn(now, team));

export function replacedInWords(was: Week, now: Week, team: number, names: Names): string[] {
  const after = scoredIn(now, team);
  const inWords = (results: readonly SlotResult[]): string => results.map(({ score }) => scoreInWords(score)).join(" ");
  const replaced: string[] = [];
  for (const old of groupBy(scoredIn(was, team), ({ bowlerId }) => bowlerId)) {
    const own = after.filter(({ bowlerId }) => bowlerId === old[0].bowlerId);
    const stays = ({ game, score }: SlotResult): boolean =>
      own.some((other) => other.game === game && isDeepStrictEqual(other.score, score));
    if (old.every(stays)) continue;
    const fate = own.length > 0 ? `would become ${inWords(own)}` : "would be taken out";
    replaced.push(`${names.bowlerOrVacancy(old[0].bowlerId) ?? "The vacancy"}'s ${inWords(old)} ${fate}`);
  }
  const [totals, newTotals] = [was, now].map(({ typed }) => typed.get(team)?.totals);
  if (totals && !isDeepStrictEqual(totals, newTotals))
    replaced.push(`The team's totals of ${totals.scratch.map(scoreInWords).join(" ")} would be replaced`);
  return replaced.map((sentence) => `${names.team(team)}: ${sentence}.`);
}

export function signsOfAnotherNight(state: LeagueState, week: Week, rows: readonly TeamRow[], names: Names): string[] {
  const teams = [...new Set(rows.map(({ teamId }) => teamId))];
  const others = state.weeks.filter(({ id }) => id !== week.id);
  const signs: string[] = [];

  const dated = others.find(
    ({ date }) => date !== null && date !== week.date && rows.every((row) => row.date === date),
  );
  if (dated) signs.push(`The file is dated ${dayInWords(dated.date)}, which is the night of week ${dated.number}.`);

  const pinsIn = (own: Week, team: number): string =>
    String(scoredIn(own, team).flatMap(({ score }) => (typeof score === "number" ? score : [])));
  const bowled = teams.map((team) => ({ team, pins: pinsIn(week, team) })).filter(({ pins }) => pins !== "");
  const copied = others.find(
    (other) => bowled.length > 0 && bowled.every(({ team, pins }) => pinsIn(other, team) === pins),
  );
  if (copied) signs.push(`Week ${copied.number} has the very same scores.`);

  const unscheduled = meetingsIn(rows, state).find(
    ([one, other]) => week.matches && !matchOfTeam(week, one)?.teams.includes(other),
  );
  if (unscheduled) {
    const reason = `The file has ${unscheduled.map(names.team).join(" against ")}, who do not meet in week ${week.number}.`;
    signs.push(`${reason} The points follow the schedule, so reschedule the week first if they did.`);
  }
  return signs;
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
