import { checkStart } from "../../../league/checks.ts";
import { LeagueError } from "../../../league/index.ts";
import { highestScore } from "../../../league/rules.ts";
import type { WeekToPair } from "../../../league/schedule/schedule.ts";
import type { Start } from "../../../protocol/schemas/league-facts.ts";
import { bowlerIdFor } from "../../bowlers/bowlers.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { EventOf, LeagueEvent } from "../log/events.ts";
import type { LeagueSnapshot, LeagueState, Week } from "../log/state.ts";
import { teamIdsByName } from "../reading/names.ts";
import { hasBegun } from "../reading/progress.ts";
import {
  asItStands,
  pairingsFor,
  type Scheduler,
  scheduleHere,
  stateAfter,
  whollyUnpaired,
} from "../schedule/pairing.ts";
import { applyToLeague } from "./change.ts";

/**
 * Replaces a league's starting figures. The weeks that they cover lose their matches, which were bowled elsewhere, and
 * those that they no longer cover are paired again.
 */
export async function enterStart(
  draft: Draft,
  league: LeagueSnapshot,
  start: Start,
  scheduler: Scheduler = scheduleHere,
): Promise<LeagueSnapshot> {
  const { weeks } = league.state;
  const firstBegun = weeks.find(hasBegun);
  const isEmpty = !start.bowlers?.length && !start.teams?.length;
  const byDefault = league.state.start.week || (firstBegun ? firstBegun.number - 1 : 0);
  const { week: covered = isEmpty ? 0 : byDefault } = start;
  if (firstBegun && firstBegun.number <= covered) throw countedTwice(firstBegun.number);

  const events: LeagueEvent[] = [await startEntered(draft, league.state, { ...start, week: covered })];
  for (const { id, date, matches } of weeks.slice(0, covered))
    if (matches?.length !== 0) events.push({ type: "week-scheduled", week: id, date, pairings: [] });
  const isFreed = ({ number, matches, playoff }: Week): boolean =>
    number > covered && number <= league.state.start.week && matches?.length === 0 && !playoff;
  if (weeks.some(isFreed)) {
    const toPair = (week: Week): WeekToPair => (isFreed(week) ? whollyUnpaired(week) : asItStands(week));
    events.push(...(await pairingsFor(draft, stateAfter(league.state, events), toPair, scheduler)));
  }
  return applyToLeague(draft, league, events);
}

export function countedTwice(week: number): LeagueError {
  const reason = `The starting figures include week ${week}, so it cannot have scores of its own.`;
  return new LeagueError("invalid-schedule", `${reason} Give the figures of the week before.`);
}

export async function startEntered(
  draft: Draft,
  state: LeagueState,
  start: Start & { readonly week: number },
): Promise<EventOf<"start-entered">> {
  checkStart(start, highestScore(state.rules));
  if (start.week > state.weeks.length)
    throw new LeagueError("invalid-schedule", `The season has ${state.weeks.length} weeks, not ${start.week}.`);
  const idOf = teamIdsByName(state.teams, "has starting figures");
  const teams = (start.teams ?? []).map(({ name, ...figures }) => ({ team: idOf(name), ...figures }));
  const bowlers = [];
  for (const { name, ...figures } of start.bowlers ?? [])
    bowlers.push({ bowlerId: await bowlerIdFor(draft, name), ...figures });
  const teamIds = teams.map(({ team }) => team);
  const bowlerIds = bowlers.map(({ bowlerId }) => bowlerId);
  checkOnce(teamIds, start.teams);
  checkOnce(bowlerIds, start.bowlers);
  return { type: "start-entered", weeks: start.week, bowlers, teams };
}

/** Two spellings can be one name. */
function checkOnce(ids: readonly number[], rows: readonly { readonly name: string }[] = []): void {
  const seen = new Set<number>();
  for (const [index, id] of ids.entries()) {
    if (seen.has(id)) throw new LeagueError("invalid-score", `${rows[index]?.name} has starting figures twice.`);
    seen.add(id);
  }
}
