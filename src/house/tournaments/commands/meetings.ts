import type { MatchResult, StageResult } from "../../../tournament/results.ts";
import { release } from "../../competitions/restate.ts";
import { HouseError } from "../../errors.ts";
import { findGame } from "../../games/queries.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Id, List, OrNull } from "../../ledger/stored.ts";
import type { LaneGameEvent } from "../lanes/game-events.ts";
import { withSeries, withStage } from "../log/edits.ts";
import { inStage } from "../log/shapes.ts";
import { findStage, isIn, type Stage, type StageState, seriesOf } from "../log/state.ts";
import { resultOfStage } from "../reading/results.ts";
import { logEvent, type TournamentAtHand } from "./command.ts";

// Who met in a match is recorded with its first game, and stays until the director clears it.

export function checkHasField({ number, field, event }: Stage): void {
  const before = event.rules.stages[number - 2];
  if (before && !field) throw new HouseError("stage-not-ready", `Close ${before.name} first, to record who goes on.`);
}

export function findMatch({ name, matches }: StageResult, number: number): MatchResult {
  const match = matches.find(({ match }) => match === number);
  if (!match) throw new HouseError("match-not-found", `${name} has no match ${number}.`);
  return match;
}

export const entriesIn = ({ sides }: MatchResult): number[] => sides.flatMap(({ id }) => id ?? []);

const feedersOf = ({ sides }: MatchResult): number[] => sides.flatMap(({ from }) => from?.match ?? []);

/** Fixes who meets in these matches, so that no correction can redraw them: the field, and any walkovers. */
export function eventsOfMeetings(stage: Stage, result: StageResult, numbers: readonly number[]): MeetingEvent[] {
  checkHasField(stage);
  const events: MeetingEvent[] = [];
  const bySeed = result.standings.toSorted((a, b) => a.seed - b.seed);
  if (!stage.field) events.push({ type: "field-set", ...stage.place, field: bySeed.map(({ id }) => id) });
  const toRecord = new Set(numbers);
  for (const number of toRecord) {
    const match = findMatch(result, number);
    if (match.status === "not-drawn")
      throw new HouseError("stage-not-ready", `Match ${number} is not drawn yet. It waits for the matches before it.`);
    if (stage.meetings.get(number)) continue;
    events.push({ type: "met", ...stage.place, match: number, entries: entriesIn(match) });
    for (const feeder of feedersOf(match)) toRecord.add(feeder);
  }
  return events;
}

/** Takes back a match with its scores, so that it is drawn afresh. Its games on the lanes become ordinary games. */
export async function clearMatch(
  { draft, state }: TournamentAtHand,
  place: Stage["place"],
  number: number,
): Promise<MeetingEvent[]> {
  const stage = findStage(state, place);
  const result = resultOfStage(state, stage);
  findMatch(result, number);
  const recorded = result.matches.filter(({ match }) => stage.meetings.get(match));
  const isBowled = (match: MatchResult): boolean => entriesIn(match).some((id) => seriesOf(stage, id, match.match));

  // A walkover is recorded only for as long as a match that was bowled rests on it.
  const needed = new Map<number, number>();
  for (const match of recorded.toReversed()) {
    const restsOn = needed.get(match.match) ?? (match.match !== number && isBowled(match) ? match.match : undefined);
    if (restsOn) for (const own of [match.match, ...feedersOf(match)]) needed.set(own, restsOn);
  }
  const later = needed.get(number);
  if (later) throw new HouseError("already-bowled", `Match ${later} was drawn from this one. Clear that first.`);

  const events: MeetingEvent[] = [];
  for (const game of state.games.values().filter((game) => isIn(stage, game) && game.match?.number === number)) {
    release(draft, await findGame(draft, game.gameId));
    events.push({ type: "game-dropped", gameId: game.gameId });
  }
  for (const { match } of recorded) if (!needed.has(match)) events.push({ type: "match-cleared", ...place, match });
  const isFirstAndUntouched = stage.number === 1 && needed.size === 0 && !stage.event.stages[1]?.field;
  if (isFirstAndUntouched && stage.field) events.push({ type: "field-set", ...place, field: null });
  return events;
}

export type MeetingEvent = EventOf<typeof meetingEvents> | LaneGameEvent;

export const meetingEvents = [
  /** Who bowls in a stage, from the top seed down. Null takes that back. */
  logEvent(
    "field-set",
    { ...inStage, field: OrNull(List(Id)) },
    { apply: (state, event) => withStage(state, event, (stage) => ({ ...stage, field: event.field })) },
  ),

  logEvent(
    "met",
    { ...inStage, match: Id, entries: List(Id) },
    {
      isEdit: false,
      apply: (state, { match, entries, ...place }) =>
        withStage(state, place, (stage) => ({
          ...stage,
          meetings: stage.meetings.with(match, { match, entries }),
        })),
    },
  ),

  logEvent(
    "match-cleared",
    { ...inStage, match: Id },
    { apply: (state, event) => withStage(state, event, (stage) => withoutMatch(stage, event.match)) },
  ),
];

function withoutMatch(before: StageState, match: number): StageState {
  let stage = before;
  for (const entry of before.meetings.get(match)?.entries ?? [])
    stage = withSeries(stage, entry, match, (series) => ({ ...series, typed: [] }));
  const rollOffs = stage.rollOffs.filter((rollOff) => rollOff.match !== match);
  return { ...stage, rollOffs, meetings: stage.meetings.with(match, undefined) };
}
