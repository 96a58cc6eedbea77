import { countAlike } from "../../../competition/currency.ts";
import { sum } from "../../../competition/numbers.ts";
import type { NewTournament, TournamentChange } from "../../../protocol/schemas/tournaments.ts";
import { checkEvent } from "../../../tournament/checks.ts";
import { TournamentError } from "../../../tournament/errors.ts";
import { READY_FORMATS } from "../../../tournament/formats.ts";
import {
  type Contest,
  type EventRules,
  eventRules,
  type GivenEvent,
  tournamentRules,
} from "../../../tournament/rules.ts";
import { checkEventNames, checkSize } from "../../../tournament/tournament-results.ts";
import { dayOf } from "../../calendar.ts";
import { HouseError } from "../../errors.ts";
import type { Draft } from "../../ledger/draft.ts";
import { cleanName } from "../../names.ts";
import {
  findEvent,
  findStage,
  hasBegun,
  isIn,
  type Stage,
  type TournamentSnapshot,
  type TournamentState,
} from "../log/state.ts";
import { tournamentLog } from "../log/tournament-log.ts";
import { engineEventOf } from "../reading/results.ts";
import { applyToTournament } from "./change.ts";

/** Rules and events that are given take the place of the format's. */
export async function createTournament(draft: Draft, given: NewTournament): Promise<TournamentSnapshot> {
  const format = given.format && READY_FORMATS[given.format];
  const rules = tournamentRules({ ...format?.rules, ...given.rules });
  const date = given.date ?? dayOf(draft.now);
  let tournament = draft.create(tournamentLog, { type: "described", name: cleanName(given.name), date, rules });
  for (const event of given.events ?? format?.events ?? []) tournament = await addEvent(draft, tournament, event);
  return tournament;
}

export function changeTournament(
  draft: Draft,
  tournament: TournamentSnapshot,
  change: TournamentChange,
): Promise<TournamentSnapshot> {
  const { state } = tournament;
  const rules = tournamentRules({ ...state.rules, ...change.rules });
  if (rules.discipline !== state.rules.discipline && state.events.some(({ stages }) => stages.some(hasBegun)))
    throw new HouseError("already-bowled", `Games have been bowled as ${state.rules.discipline}, so that must stay.`);
  if (!countAlike(rules.currency, state.rules.currency) && hasAmounts(state))
    throw new TournamentError(
      "invalid-rules",
      `The fees and prizes would be misread in ${rules.currency ?? "hundredths"}. Clear them first.`,
    );
  const name = change.name === undefined ? state.name : cleanName(change.name);
  return applyToTournament(draft, tournament, [{ type: "described", name, date: change.date ?? state.date, rules }]);
}

function hasAmounts({ rules, events }: TournamentState): boolean {
  const contests: (Contest | null)[] = [rules.allEvents, ...events.map((event) => event.rules)];
  return contests.some(
    (own) => own && (own.fee + own.addedMoney > 0 || [own, ...own.divisions].some(({ prizes }) => sum(prizes) > 0)),
  );
}

export const entryCountOf = ({ events }: TournamentState): number => sum(events.map(({ entries }) => entries.size));

export function addEvent(draft: Draft, tournament: TournamentSnapshot, given: GivenEvent): Promise<TournamentSnapshot> {
  const { events, lastIds } = tournament.state;
  const rules = eventRules({ ...given, name: cleanName(given.name) });
  checkSize(events.length + 1, 0);
  checkEventNames([...events.map((event) => event.rules.name), rules.name]);
  return applyToTournament(draft, tournament, [{ type: "event-set", id: lastIds.event + 1, rules }]);
}

/** Rules that are left out stay as they are. What has been bowled must still fit. */
export function changeEvent(
  draft: Draft,
  tournament: TournamentSnapshot,
  id: number,
  change: Partial<GivenEvent>,
): Promise<TournamentSnapshot> {
  const { state } = tournament;
  const event = findEvent(state, id);
  // A fee that all went into the fund goes on doing so.
  const prizeFee = event.rules.prizeFee === event.rules.fee ? change.fee : undefined;
  const name = cleanName(change.name ?? event.rules.name);
  const rules = eventRules({ ...event.rules, prizeFee: prizeFee ?? event.rules.prizeFee, ...change, name });
  checkEventNames(state.events.map((other) => (other === event ? rules.name : other.rules.name)));
  for (const index of event.stages.keys())
    checkStageStands(state, findStage(state, { event: id, stage: index + 1 }), rules);
  const given = engineEventOf(state, event);
  checkEvent({ ...given, stages: given.stages?.slice(0, rules.stages.length) }, rules, state.rules);
  return applyToTournament(draft, tournament, [{ type: "event-set", id, rules }]);
}

function checkStageStands(state: TournamentState, stage: Stage, { stages }: EventRules): void {
  const [was, now] = [stage.rules, stages[stage.number - 1]];
  const refusal = (reason: string): HouseError => new HouseError("already-bowled", `${was.name} ${reason}.`);
  if (was.kind !== now?.kind) {
    if (hasBegun(stage) || stage.meetings.size > 0) throw refusal("has begun, so it must stay the kind of stage it is");
    if (stage.field) throw refusal("has its field. Reopen the stage before it first");
    if (state.squads.some((squad) => isIn(stage, squad))) throw refusal("has squads. Remove them first");
  }
  if (!now || !hasBegun(stage)) return;
  if (was.baker !== now.baker) throw refusal("has begun, so it cannot change to or from Baker games");
  const hasPositionRound = stage.meetings.values().length > 0 && was.positionRound && !now.positionRound;
  if (hasPositionRound) throw refusal("has begun, so its position round must stay");
  const beyond = state.games.values().find((game) => isIn(stage, game) && game.number > now.games);
  if (beyond) throw refusal(`has had its game ${beyond.number} on the lanes, so it cannot have only ${now.games}`);
}

export function removeEvent(draft: Draft, tournament: TournamentSnapshot, id: number): Promise<TournamentSnapshot> {
  const { rules, stages } = findEvent(tournament.state, id);
  if (stages.some(hasBegun))
    throw new HouseError("already-bowled", `${rules.name} has begun, so it cannot be removed.`);
  return applyToTournament(draft, tournament, [{ type: "event-removed", event: id }]);
}
