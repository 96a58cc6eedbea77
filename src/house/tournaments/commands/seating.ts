import type { TournamentError } from "../../../tournament/errors.ts";
import { MAX_BOWLERS_A_PAIR } from "../../../tournament/limits.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { replacedOrAdded, usingId } from "../log/edits.ts";
import { type Entry, Squad } from "../log/shapes.ts";
import { type EventState, findEntry, findSquad, type TournamentState } from "../log/state.ts";
import { invalidEntry, logEvent } from "./command.ts";

interface Seats {
  readonly squad: Squad;
  readonly lineup: number[][];
  readonly bowlerIds: Set<number>;
}

/** Places entries in squads, each on the pair that has fewest, and gives the events of the squads that change. */
export class Seating {
  readonly #state: TournamentState;
  readonly #changed = new Map<number, Seats>();

  constructor(state: TournamentState) {
    this.#state = state;
  }

  /** Without a word on it, a new entry joins its event's only squad, if that has room and it is no re-entry. */
  seatNew(event: EventState, entry: Entry, name: string, squadId: number | null | undefined): void {
    if (squadId) this.seat(this.#squadFor(event, squadId, 1), entry, name);
    const [only, ...others] = this.#state.squads.filter((squad) => squad.event === event.id && squad.stage === 1);
    if (squadId === undefined && only && others.length === 0) this.seatIfPossible(only, entry);
  }

  /** Checks an entry's bowlers anew, and moves it to another squad, or with null out of the latest that it is in. */
  reseat(event: EventState, entry: Entry, name: string, squadId: number | null | undefined): void {
    const held = this.#state.squads.filter(({ lineup }) => lineup.some((group) => group.includes(entry.id)));
    for (const squad of held) {
      const others = squad.lineup.flat().filter((id) => id !== entry.id);
      if (this.#bowlersOf(others).some((id) => entry.bowlerIds.includes(id))) throw twiceIn(squad, name);
    }
    if (squadId === undefined || held.some(({ id }) => id === squadId)) return;
    const wanted = squadId === null ? undefined : this.#squadFor(event, squadId);
    const stage = wanted?.stage ?? Math.max(...held.map((squad) => squad.stage));
    if (wanted && stage > 1 && !event.stages[stage - 1]?.field?.includes(entry.id))
      throw invalidEntry(`${name} has not gone on to the stage that ${wanted.name} bowls.`);
    this.unseat(entry.id, stage);
    if (wanted) this.seat(wanted, entry, name);
  }

  seat(squad: Squad, entry: Entry, name: string): void {
    if (this.seatIfPossible(squad, entry)) return;
    const { bowlerIds } = this.#seatsOf(squad);
    if (entry.bowlerIds.some((id) => bowlerIds.has(id))) throw twiceIn(squad, name);
    throw invalidEntry(`${squad.name} has no room for ${name}. A pair of lanes takes ${MAX_BOWLERS_A_PAIR} bowlers.`);
  }

  seatIfPossible(squad: Squad, entry: Entry): boolean {
    const { lineup, bowlerIds } = this.#seatsOf(squad);
    const emptiest = lineup.reduce((least, group) => (group.length < least.length ? group : least));
    const isFull = (emptiest.length + 1) * entry.bowlerIds.length > MAX_BOWLERS_A_PAIR;
    if (isFull || entry.bowlerIds.some((id) => bowlerIds.has(id))) return false;
    emptiest.push(entry.id);
    for (const id of entry.bowlerIds) bowlerIds.add(id);
    return true;
  }

  /** Takes an entry out of its squad in one stage, or in all. */
  unseat(entry: number, stage?: number): void {
    for (const squad of this.#state.squads.filter((squad) => stage === undefined || squad.stage === stage)) {
      if (!squad.lineup.some((group) => group.includes(entry))) continue;
      for (const group of this.#seatsOf(squad).lineup) if (group.includes(entry)) group.splice(group.indexOf(entry), 1);
    }
  }

  lineupOf(squad: Squad): number[][] {
    return this.#seatsOf(squad).lineup;
  }

  events(): SeatingEvent[] {
    return Array.from(this.#changed.values(), ({ squad, lineup }) => ({
      type: "squad-set",
      squad: { ...squad, lineup },
    }));
  }

  #squadFor(event: EventState, id: number, stage?: number): Squad {
    const squad = findSquad(this.#state, id);
    if (squad.event !== event.id) throw invalidEntry(`${squad.name} does not bowl ${event.rules.name}.`);
    if (stage && squad.stage !== stage) throw invalidEntry(`${squad.name} bowls a later stage.`);
    return squad;
  }

  #bowlersOf(entries: readonly number[]): number[] {
    return entries.flatMap((id) => findEntry(this.#state, id).entry.bowlerIds);
  }

  #seatsOf(squad: Squad): Seats {
    const seats = this.#changed.get(squad.id) ?? {
      squad,
      lineup: squad.lineup.map((group) => [...group]),
      bowlerIds: new Set(this.#bowlersOf(squad.lineup.flat())),
    };
    this.#changed.set(squad.id, seats);
    return seats;
  }
}

export const twiceIn = (squad: Squad, name: string): TournamentError =>
  invalidEntry(`${name} would put a bowler in ${squad.name} twice. A re-entry bowls in another squad.`);

export type SeatingEvent = EventOf<typeof seatingEvents>;

export const seatingEvents = [
  logEvent(
    "squad-set",
    { squad: Squad },
    {
      apply: (state, { squad }) => ({
        ...usingId(state, "squad", squad.id),
        squads: replacedOrAdded(state.squads, squad),
      }),
    },
  ),
];
