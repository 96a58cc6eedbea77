import { isDeepStrictEqual } from "node:util";
import { someOf } from "../../../tournament/entrants.ts";
import { eventResults } from "../../../tournament/event.ts";
import { acceptanceOf } from "../../../tournament/flags.ts";
import type { StageResult } from "../../../tournament/results.ts";
import { HouseError } from "../../errors.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Id, List, Optional, OrNull } from "../../ledger/stored.ts";
import { withStage } from "../log/edits.ts";
import { inStage, withSameBowlers } from "../log/shapes.ts";
import { findStage, hasBegun, isStillToBowl, nameOfEntry, type Stage, type TournamentState } from "../log/state.ts";
import { engineEventOf, resultOfStage } from "../reading/results.ts";
import { logEvent, type TournamentAtHand } from "./command.ts";
import type { EntryEvent } from "./entries.ts";
import { checkHasField, type MeetingEvent } from "./meetings.ts";
import { Seating } from "./seating.ts";

type Place = Stage["place"];

function stageAfter(state: TournamentState, { event, number, rules }: Stage): Stage {
  if (number === event.stages.length)
    throw new HouseError("stage-not-ready", `${rules.name} is the last stage. It is over once it is bowled.`);
  return findStage(state, { event: event.id, stage: number + 1 });
}

/** A stage as the scores have it, whoever is recorded as having gone on. */
function resultIfOpen(state: TournamentState, stage: Stage): StageResult {
  const given = engineEventOf(state, stage.event);
  const { stages } = eventResults({ ...given, stages: given.stages?.slice(0, stage.number) }, state.rules);
  return stages[stage.number - 1] as StageResult;
}

/** Records who goes on. Closing a stage again, after a correction, sends on those who qualify now. */
export function closeStage({ state }: TournamentAtHand, place: Place): StageEvent[] {
  const stage = findStage(state, place);
  checkHasField(stage);
  const next = stageAfter(state, stage);
  const result = resultIfOpen(state, stage);
  if (!result.advancing) throw new HouseError("stage-not-ready", whyUndecided(stage, result));
  if (result.advancing.length === 0)
    throw new HouseError("stage-not-ready", "Everybody has withdrawn, so nobody can go on.");
  if (isDeepStrictEqual(result.advancing, next.field)) return [];
  return eventsOfField(state, next, result.advancing);
}

export function reopenStage({ state }: TournamentAtHand, place: Place): StageEvent[] {
  const stage = findStage(state, place);
  const next = stageAfter(state, stage);
  if (!next.field) throw new HouseError("stage-not-ready", `${stage.rules.name} is not closed.`);
  return eventsOfField(state, next, null);
}

function whyUndecided(stage: Stage, { ties: [tie], standings, matches }: StageResult): string {
  if (tie) return `${tie.why}.`;
  const undecided = matches.find(({ status }) => status !== "decided");
  if (undecided) return `Match ${undecided.match} is not decided yet.`;
  const isShort = (id: number, games: readonly (number | null)[]): boolean =>
    games.some((game, index) => game === null || isStillToBowl(stage, id, null, index + 1));
  const missing = standings.filter(({ id, withdrawn, games }) => !withdrawn && isShort(id, games));
  if (missing.length === 0) return `${stage.rules.name} is not bowled to its end yet.`;
  const names = someOf(missing.map(({ entry }) => entry));
  return `Games are missing for ${names}. Finish them, type them in, or withdraw the entries.`;
}

/** A field may change as long as nothing that was bowled rests on it. */
function eventsOfField(state: TournamentState, stage: Stage, field: readonly number[] | null): StageEvent[] {
  const { rules, event, number, place } = stage;
  const refusal = (reason: string): HouseError => new HouseError("already-bowled", reason);
  if (event.stages[number]?.field) throw refusal(`${rules.name} is closed too. Reopen that first.`);
  if (rules.kind !== "qualifying" && (hasBegun(stage) || stage.meetings.size > 0))
    throw refusal(`${rules.name} has begun. Clear its matches first, or let it stand.`);

  const dropped = (stage.field ?? []).filter((id) => !field?.includes(id));
  const seating = new Seating(state);
  const withdrawn = [];
  for (const id of dropped) {
    if (stage.series.get(id))
      throw refusal(`${nameOfEntry(state, id)} has begun ${rules.name}. Take those games back first.`);
    seating.unseat(id, number);
    const entry = event.entries.get(id);
    if (entry?.withdrewIn === number) withdrawn.push({ ...withSameBowlers(entry), withdrewIn: number - 1 });
  }
  const events: StageEvent[] = [{ type: "field-set", ...place, field }, ...seating.events()];
  return withdrawn.length > 0 ? [...events, { type: "entries-set", event: event.id, entries: withdrawn }] : events;
}

/** The director lets what was bowled stand. The flag comes back if another correction changes who would have gone on. */
export function acceptFlag({ state }: TournamentAtHand, place: Place, match: number | null): StageEvent[] {
  const { flags, name } = resultOfStage(state, findStage(state, place));
  const flag = flags.find((flag) => flag.match === match);
  if (!flag)
    throw new HouseError("flag-not-found", `${match ? `Match ${match}` : `The cut of ${name}`} is not flagged.`);
  return [{ type: "flag-accepted", ...place, ...acceptanceOf(flag) }];
}

type StageEvent = EventOf<typeof stageEvents> | MeetingEvent | EntryEvent;

export const stageEvents = [
  logEvent(
    "flag-accepted",
    { ...inStage, match: OrNull(Id), instead: List(Id), tied: Optional(List(Id)) },
    {
      apply: (state, { match, instead, tied = [], ...place }) =>
        withStage(state, place, (stage) => {
          const others = stage.acceptedFlags.filter((flag) => flag.match !== match);
          return { ...stage, acceptedFlags: [...others, { match, instead, tied }] };
        }),
    },
  ),
];
