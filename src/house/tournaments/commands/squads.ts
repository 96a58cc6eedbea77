import { pairOf } from "../../../bowling/pairs.ts";
import type { NewSquad, SquadChange } from "../../../protocol/schemas/tournaments.ts";
import { TournamentError } from "../../../tournament/errors.ts";
import { MAX_BOWLERS_A_PAIR, MAX_SQUADS } from "../../../tournament/limits.ts";
import { HouseError } from "../../errors.ts";
import { checkLane } from "../../lanes/check-lane.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Id } from "../../ledger/stored.ts";
import { cleanName } from "../../names.ts";
import type { Entry, Squad } from "../log/shapes.ts";
import { fieldOf, findEntry, findSquad, findStage, isIn, nameOfEntry, type TournamentState } from "../log/state.ts";
import { invalidEntry, logEvent, type TournamentAtHand } from "./command.ts";
import { Seating, type SeatingEvent, twiceIn } from "./seating.ts";

/** Unless the director says otherwise, a new squad takes waiting entries up to this many bowlers on a pair. */
const USUAL_BOWLERS_A_PAIR = 10;

/** The entries of a squad's stage that are in no squad, and have neither withdrawn nor bowled. */
function waitingFor(state: TournamentState, squad: Squad): Entry[] {
  const stage = findStage(state, squad);
  const seated = new Set(state.squads.filter((other) => isIn(stage, other)).flatMap(({ lineup }) => lineup.flat()));
  const unseated = fieldOf(stage).filter((id) => !seated.has(id) && !stage.series.get(id));
  return unseated.map((id) => findEntry(state, id).entry).filter(({ withdrewIn }) => withdrewIn === null);
}

const emptyPairs = (count: number): number[][] => Array.from({ length: count }, () => []);

/** A lineup with as many of the waiting entries as it usually holds. */
function filled(state: TournamentState, squad: Squad): number[][] {
  const { teamSize } = findStage(state, squad).event.rules;
  let room =
    squad.lineup.length * Math.max(2, Math.floor(USUAL_BOWLERS_A_PAIR / teamSize)) - squad.lineup.flat().length;
  const seating = new Seating(state);
  for (const entry of waitingFor(state, squad)) if (room > 0 && seating.seatIfPossible(squad, entry)) room--;
  return seating.lineupOf(squad);
}

export function addSquad({ state }: TournamentAtHand, given: NewSquad, laneCount: number): SquadEvent[] {
  const stage = findStage(state, { event: given.event, stage: given.stage ?? 1 });
  if (stage.rules.kind !== "qualifying")
    throw new TournamentError("invalid-rules", `${stage.rules.name} has matches, which are opened without a squad.`);
  if (state.squads.length >= MAX_SQUADS)
    throw new TournamentError("invalid-rules", `A tournament has at most ${MAX_SQUADS} squads.`);
  const id = state.lastIds.squad + 1;
  const empty: Squad = {
    id,
    name: cleanName(given.name ?? `Squad ${id}`),
    ...stage.place,
    date: given.date ?? state.date,
    time: given.time ?? null,
    minutes: given.minutes,
    firstLane: pairOf(given.firstLane)[0],
    move: given.move ?? 0,
    lineup: emptyPairs(given.pairs),
  };
  const squad = { ...empty, lineup: given.lineup ? padded(given.lineup, given.pairs) : filled(state, empty) };
  return setSquad(state, squad, laneCount);
}

function padded(lineup: Squad["lineup"], pairs: number): Squad["lineup"] {
  if (lineup.length > pairs)
    throw invalidEntry(`This lineup is for ${lineup.length} pairs of lanes, and the squad has ${pairs}.`);
  return [...lineup, ...emptyPairs(pairs - lineup.length)];
}

/** With another number of pairs and no lineup, its entries are spread afresh. `fill` adds those that are waiting. */
export function changeSquad(
  { state }: TournamentAtHand,
  id: number,
  { name, firstLane, pairs, lineup, fill, ...change }: SquadChange,
  laneCount: number,
): SquadEvent[] {
  const was = findSquad(state, id);
  const count = pairs ?? was.lineup.length;
  if (count !== was.lineup.length && hasOpened(state, id))
    throw new HouseError(
      "already-bowled",
      `${was.name} has begun, so it keeps its ${was.lineup.length} pairs of lanes.`,
    );
  const spread = emptyPairs(count);
  for (const [index, entry] of was.lineup.flat().entries()) spread[index % count]?.push(entry);

  const squad: Squad = {
    ...was,
    ...change,
    name: cleanName(name ?? was.name),
    firstLane: pairOf(firstLane ?? was.firstLane)[0],
    lineup: lineup ? padded(lineup, count) : count === was.lineup.length ? was.lineup : spread,
  };
  checkLineup(state, squad);
  const withIt = { ...state, squads: state.squads.map((other) => (other === was ? squad : other)) };
  return setSquad(state, fill ? { ...squad, lineup: filled(withIt, squad) } : squad, laneCount);
}

function setSquad(state: TournamentState, squad: Squad, laneCount: number): SquadEvent[] {
  if (squad.minutes && !squad.time)
    throw new TournamentError("invalid-rules", `${squad.name} has a length, so it needs a starting time too.`);
  checkLane(squad.firstLane + 2 * squad.lineup.length - 1, laneCount);
  checkLineup(state, squad);
  return [{ type: "squad-set", squad }];
}

function checkLineup(state: TournamentState, squad: Squad): void {
  const stage = findStage(state, squad);
  const field = new Set(fieldOf(stage));
  const elsewhere = new Map<number, Squad>();
  for (const other of state.squads.filter((other) => other.id !== squad.id && isIn(stage, other)))
    for (const id of other.lineup.flat()) elsewhere.set(id, other);

  if (squad.lineup.some((group) => group.length * stage.event.rules.teamSize > MAX_BOWLERS_A_PAIR))
    throw invalidEntry(`A pair of lanes takes at most ${MAX_BOWLERS_A_PAIR} bowlers.`);
  const bowlers = new Set<number>();
  for (const id of squad.lineup.flat()) {
    const name = nameOfEntry(state, id);
    if (!field.has(id))
      throw invalidEntry(`${name} is not in the field of ${stage.event.rules.name}, ${stage.rules.name}.`);
    if (elsewhere.has(id)) throw invalidEntry(`${name} is in ${elsewhere.get(id)?.name} already.`);
    for (const bowlerId of findEntry(state, id).entry.bowlerIds) {
      if (bowlers.has(bowlerId)) throw twiceIn(squad, name);
      bowlers.add(bowlerId);
    }
  }
}

const hasOpened = ({ games }: TournamentState, id: number): boolean =>
  games.values().some(({ group }) => group?.squad === id);

export function removeSquad({ state }: TournamentAtHand, id: number): SquadEvent[] {
  const { name } = findSquad(state, id);
  if (hasOpened(state, id))
    throw new HouseError("already-bowled", `${name} has games on record. Delete those first, or keep it.`);
  return [{ type: "squad-removed", squad: id }];
}

type SquadEvent = EventOf<typeof squadEvents> | SeatingEvent;

export const squadEvents = [
  logEvent(
    "squad-removed",
    { squad: Id },
    { apply: (state, { squad }) => ({ ...state, squads: state.squads.filter(({ id }) => id !== squad) }) },
  ),
];
