import { countAlike } from "../../../competition/currency.ts";
import { sum } from "../../../competition/numbers.ts";
import type { TournamentChange } from "../../../protocol/schemas/tournaments.ts";
import { checkEvent } from "../../../tournament/checks.ts";
import { TournamentError } from "../../../tournament/errors.ts";
import {
  type Contest,
  type EventRules,
  eventRules,
  type GivenEvent,
  listsOf,
  type TournamentRules,
  tournamentRules,
} from "../../../tournament/rules.ts";
import { checkEventNames, checkSize } from "../../../tournament/tournament-results.ts";
import { HouseError } from "../../errors.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Flag, Id, List, Optional, OrNull, Shape, Text, Whole } from "../../ledger/stored.ts";
import { cleanName } from "../../names.ts";
import { usingId, withEvent } from "../log/edits.ts";
import { IdMap } from "../log/id-map.ts";
import {
  findEvent,
  hasBegun,
  isIn,
  type Stage,
  type StageState,
  stagesIn,
  type TournamentState,
} from "../log/state.ts";
import { engineEventOf, resultOfStage } from "../reading/results.ts";
import { logEvent, type TournamentAtHand } from "./command.ts";

export function changeTournament({ state }: TournamentAtHand, change: TournamentChange): SetupEvent[] {
  const rules = tournamentRules({ ...state.rules, ...change.rules });
  if (rules.discipline !== state.rules.discipline && state.events.some(({ stages }) => stages.some(hasBegun)))
    throw new HouseError("already-bowled", `Games have been bowled as ${state.rules.discipline}, so that must stay.`);
  if (!countAlike(rules.currency, state.rules.currency) && hasAmounts(state))
    throw new TournamentError(
      "invalid-rules",
      `The fees and prizes would be misread in ${rules.currency ?? "hundredths"}. Clear them first.`,
    );
  const name = change.name === undefined ? state.name : cleanName(change.name);
  return [{ type: "described", name, date: change.date ?? state.date, rules }];
}

function hasAmounts({ rules, events }: TournamentState): boolean {
  const contests: Contest[] = [...listsOf(rules), ...events].map((own) => own.rules);
  return contests.some(
    (own) => own.fee + own.addedMoney > 0 || [own, ...own.divisions].some(({ prizes }) => sum(prizes) > 0),
  );
}

export const entryCountOf = ({ events }: TournamentState): number => sum(events.map(({ entries }) => entries.size));

export function addEvent({ state }: TournamentAtHand, given: GivenEvent): SetupEvent[] {
  const { events, lastIds } = state;
  const rules = eventRules({ ...given, name: cleanName(given.name) });
  checkSize(events.length + 1, 0);
  checkEventNames([...events.map((event) => event.rules.name), rules.name]);
  return [{ type: "event-set", id: lastIds.event + 1, rules }];
}

/** Rules that are left out stay as they are. What has been bowled must still fit. */
export function changeEvent({ state }: TournamentAtHand, id: number, change: Partial<GivenEvent>): SetupEvent[] {
  const event = findEvent(state, id);
  // A fee that all went into the fund goes on doing so.
  const prizeFee = event.rules.prizeFee === event.rules.fee ? change.fee : undefined;
  const name = cleanName(change.name ?? event.rules.name);
  const rules = eventRules({ ...event.rules, prizeFee: prizeFee ?? event.rules.prizeFee, ...change, name });
  checkEventNames(state.events.map((other) => (other === event ? rules.name : other.rules.name)));
  for (const stage of stagesIn(state, event)) checkStageStands(state, stage, rules);
  const given = engineEventOf(state, event);
  checkEvent({ ...given, stages: given.stages?.slice(0, rules.stages.length) }, rules, state.rules);
  return [{ type: "event-set", id, rules }];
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
  const hasPositionRound = stage.meetings.size > 0 && was.positionRound && !now.positionRound;
  if (hasPositionRound) throw refusal("has begun, so its position round must stay");
  const third = resultOfStage(state, stage).matches.find(({ bracket }) => bracket === "third");
  if (third && stage.meetings.get(third.match) && !now.matchForThird)
    throw refusal("has begun its match for third. Clear that match first");
  const beyond = state.games.values().find((game) => isIn(stage, game) && game.number > now.games);
  if (beyond) throw refusal(`has had its game ${beyond.number} on the lanes, so it cannot have only ${now.games}`);
}

export function removeEvent({ state }: TournamentAtHand, id: number): SetupEvent[] {
  const { rules, stages } = findEvent(state, id);
  if (stages.some(hasBegun))
    throw new HouseError("already-bowled", `${rules.name} has begun, so it cannot be removed.`);
  return [{ type: "event-removed", event: id }];
}

const contestFields = {
  scratch: Flag,
  divisions: List(
    Shape({
      name: Text,
      minAverage: OrNull(Whole),
      maxAverage: OrNull(Whole),
      category: OrNull(Text),
      prizes: List(Whole),
    }),
  ),
  prizes: List(Whole),
  fee: Whole,
  prizeFee: Whole,
  addedMoney: Whole,
};

const StoredList = OrNull(Shape({ ...contestFields, optIn: Optional(Flag), games: Optional(Whole) }));

const StoredRules = Shape({
  discipline: Text,
  base: OrNull(Whole),
  percent: Whole,
  maxHandicap: OrNull(Whole),
  rounding: Text,
  currency: Optional(OrNull(Text)),
  allEvents: StoredList,
  scratchAllEvents: Optional(StoredList),
  bestGames: Optional(StoredList),
});

const StoredStage = Shape({
  kind: Text,
  name: Text,
  games: Whole,
  bestOf: Flag,
  rollOffGames: Optional(Flag),
  matchForThird: Optional(Flag),
  baker: Flag,
  cut: OrNull(Whole),
  carry: Flag,
  bonus: Whole,
  positionRound: Flag,
  ties: List(Text),
  sharedTitle: Flag,
});

const NOTHING_YET = {
  events: [],
  bowlers: IdMap.EMPTY,
  squads: [],
  games: IdMap.EMPTY,
  droppedGames: IdMap.EMPTY,
  lastIds: { event: 0, entry: 0, squad: 0, rollOff: 0 },
};

const EMPTY_STAGE: StageState = {
  field: null,
  series: IdMap.EMPTY,
  meetings: IdMap.EMPTY,
  rollOffs: [],
  acceptedFlags: [],
};

type SetupEvent = EventOf<typeof setupEvents>;

export const setupEvents = [
  /** It also begins the log. */
  logEvent(
    "described",
    { name: Text, date: Text, rules: StoredRules },
    {
      apply: (state, { name, date, rules }) => ({
        ...NOTHING_YET,
        ...state,
        name,
        date,
        rules: {
          currency: null,
          scratchAllEvents: null,
          bestGames: null,
          ...rules,
          allEvents: rules.allEvents && { optIn: false, ...rules.allEvents },
        } as TournamentRules,
      }),
    },
  ),

  logEvent(
    "event-set",
    { id: Id, rules: Shape({ name: Text, teamSize: Whole, stages: List(StoredStage), ...contestFields }) },
    {
      apply(state, { id, rules }) {
        const old = state.events.find((event) => event.id === id);
        const stages = rules.stages.map((_, index) => old?.stages[index] ?? EMPTY_STAGE);
        const entries = old?.entries ?? IdMap.EMPTY;
        const ofStages = rules.stages.map((stage) => ({ rollOffGames: false, matchForThird: false, ...stage }));
        const whole = { ...rules, stages: ofStages } as EventRules;
        return withEvent(usingId(state, "event", id), { id, rules: whole, entries, stages });
      },
    },
  ),

  logEvent(
    "event-removed",
    { event: Id },
    {
      apply: (state, { event: id }) => ({
        ...state,
        squads: state.squads.filter(({ event }) => event !== id),
        events: state.events.filter((event) => event.id !== id),
      }),
    },
  ),
];
