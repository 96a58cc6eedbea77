import { LeagueError } from "../../../league/index.ts";
import { nameOfBowler } from "../../bowlers/bowlers.ts";
import type { Draft } from "../../ledger/draft.ts";
import { type IsAffected, letLanesFollow } from "../lanes/lanes-follow.ts";
import type { LeagueEvent } from "../log/events.ts";
import { findLeague, leagueLog } from "../log/league-log.ts";
import { checkSize, sizeOf } from "../log/size.ts";
import { findTeam, type LeagueSnapshot, type LeagueState, type Week } from "../log/state.ts";
import { type Scheduler, scheduleHere } from "../schedule/scheduler.ts";
import { newClash } from "./clashes.ts";
import type { LeagueAtHand } from "./command.ts";
import { holdNewcomers } from "./locks.ts";

/** A command throws an error that says what would be right, or gives the events that are to be added. */
export type LeagueCommand = (league: LeagueAtHand) => LeagueEvent[] | Promise<LeagueEvent[]>;

export function atHand(draft: Draft, { id, state, version }: LeagueSnapshot, scheduler = scheduleHere): LeagueAtHand {
  function stateAfter(events: readonly LeagueEvent[]): LeagueState {
    let after = state;
    for (const event of events) after = leagueLog.apply(after, event, version, draft.now);
    return after;
  }
  return { draft, id, state, scheduler, stateAfter };
}

export async function runOnLeague(
  draft: Draft,
  league: LeagueSnapshot,
  command: LeagueCommand,
  scheduler?: Scheduler,
): Promise<LeagueSnapshot> {
  const events = await command(atHand(draft, league, scheduler));
  // A command that moves games has told the league of them meanwhile.
  return applyToLeague(draft, await findLeague(draft, league.id), events);
}

/**
 * Every change to a league passes through here. A command only decides on its events. This adds them, refuses a bowler
 * in two places, lets locks take in who is new, and brings the games on the lanes into line.
 */
export async function applyToLeague(
  draft: Draft,
  before: LeagueSnapshot,
  events: readonly LeagueEvent[],
  isAffected: IsAffected = () => false,
): Promise<LeagueSnapshot> {
  let league = appendAll(draft, before, events);
  checkSize(sizeOf(league.state), sizeOf(before.state));
  for (const week of league.state.weeks) {
    const was = before.state.weeks.find(({ id }) => id === week.id);
    if (was?.typed === week.typed && was.matches === week.matches && was.lock === week.lock) continue;
    league = await settleWeek(draft, league, was, week);
  }
  await letLanesFollow(draft, before.state, league, isAffected);
  return league;
}

export function appendAll(draft: Draft, before: LeagueSnapshot, events: readonly LeagueEvent[]): LeagueSnapshot {
  let league = before;
  for (const event of events) league = draft.append(leagueLog, league, event);
  return league;
}

/** Refuses a bowler in two places in a week that has changed, and lets its lock take in who is new. */
export async function settleWeek(
  draft: Draft,
  league: LeagueSnapshot,
  was: Week | undefined,
  week: Week,
): Promise<LeagueSnapshot> {
  const clash = newClash(was, week);
  if (!clash) return appendAll(draft, league, holdNewcomers(league.state, week));
  const bowler = await nameOfBowler(draft, clash.bowlerId);
  const team = findTeam(league.state, clash.teamId).name;
  const reason = clash.isSameTeam ? `would have two slots in one game of ${team}` : `already bowls for ${team}`;
  throw new LeagueError("invalid-lineup", `Week ${week.number}: ${bowler} ${reason}.`);
}
