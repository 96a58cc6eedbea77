import { sum } from "../../../competition/numbers.ts";
import { nameKey } from "../../../files/names.ts";
import type { EntryChange, NewEntry } from "../../../protocol/schemas/tournaments.ts";
import { checkEntry } from "../../../tournament/checks.ts";
import { entryName } from "../../../tournament/entrants.ts";
import { MAX_BOWLERS_ENTERED } from "../../../tournament/limits.ts";
import type { ListKind } from "../../../tournament/rules.ts";
import { largestField } from "../../../tournament/stage-rules.ts";
import { checkSize } from "../../../tournament/tournament-results.ts";
import { bowlerIdFor, nameOfBowler } from "../../bowlers/bowlers.ts";
import { HouseError } from "../../errors.ts";
import { findGame, findPlayer } from "../../games/queries.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import type { Source } from "../../ledger/log.ts";
import { BowlerId, Id, List, Optional, OrNull, Shape, Text, Whole } from "../../ledger/stored.ts";
import { cleanName } from "../../names.ts";
import { usingId, withEvent } from "../log/edits.ts";
import { Entry, withSameBowlers } from "../log/shapes.ts";
import {
  type Bowler,
  bowlersOf,
  type EventState,
  findEntry,
  findEvent,
  gamesOfEntry,
  nameOfEntry,
  type TournamentState,
} from "../log/state.ts";
import { countedRows } from "../reading/results.ts";
import { invalidEntry, logEvent, type TournamentAtHand } from "./command.ts";
import { askAboutReEntries } from "./re-entries.ts";
import { Seating, type SeatingEvent } from "./seating.ts";
import { entryCountOf } from "./setup.ts";
import type { TypedScoreEvent } from "./typed-scores.ts";

/** The house's bowlers, by the `nameKey` of the names that were given for them. */
export type Registered = ReadonlyMap<string, Pick<Bowler, "id" | "name">>;

export const keyOfName = (name: string): string => nameKey(cleanName(name));

export async function register(draft: Draft, names: Iterable<string>): Promise<Registered> {
  const registered = new Map<string, Pick<Bowler, "id" | "name">>();
  for (const name of names) {
    const id = await bowlerIdFor(draft, cleanName(name));
    registered.set(keyOfName(name), { id, name: await nameOfBowler(draft, id) });
  }
  return registered;
}

export const namesIn = (entries: readonly Pick<NewEntry, "bowlers">[]): string[] =>
  entries.flatMap(({ bowlers }) => bowlers.map(({ name }) => name));

/** The events of new entries. Whoever is not among the registered gets an id that stands in for theirs, to try them out. */
export function eventsOfEntries(
  state: TournamentState,
  given: readonly NewEntry[],
  registered: Registered,
): EntryEvent[] {
  checkSize(0, entryCountOf(state) + given.length);
  checkPlaces(state, given);
  const roll = new Roll(state, registered);
  const added = new Map<EventState, Entry[]>();
  const seating = new Seating(state);
  for (const [index, { event: eventId, squad, name, bowlers, category }] of given.entries()) {
    const event = findEvent(state, eventId);
    checkTakesEntries(event);
    const entry: Entry = {
      id: state.lastIds.entry + index + 1,
      name: name ? cleanName(name) : null,
      bowlerIds: roll.enter(event, { name, bowlers }, false),
      category: category ? cleanName(category) : null,
      withdrewIn: null,
      refunded: false,
    };
    seating.seatNew(event, entry, entryName({ name, bowlers }), squad);
    if (!added.has(event)) added.set(event, []);
    added.get(event)?.push(entry);
  }
  for (const [event, entries] of added) checkField(event, [...event.entries.values(), ...entries], roll);
  const events = Array.from(added, ([{ id }, entries]) => ({ type: "entries-set", event: id, entries }) as const);
  return [...roll.events(), ...events, ...seating.events()];
}

/** Takes all of the entries, or none. A bowler whom the house does not know is registered. */
export async function addEntries(
  { draft, state }: TournamentAtHand,
  entries: readonly NewEntry[],
  registered?: Registered,
): Promise<EntryEvent[]> {
  const bowlers = registered ?? (await register(draft, namesIn(entries)));
  const events = eventsOfEntries(state, entries, bowlers);
  const bowlerNamed = (name: string): Pick<Bowler, "id" | "name"> => bowlers.get(keyOfName(name)) as Bowler;
  askAboutReEntries(
    draft,
    state,
    entries.map(({ event, squad, bowlers: own }) => ({
      event,
      squad,
      bowlers: own.map(({ name }) => bowlerNamed(name)),
    })),
  );
  return events;
}

function checkPlaces({ events }: TournamentState, given: readonly NewEntry[]): void {
  const places = sum(events.map(({ entries, rules }) => entries.size * rules.teamSize)) + namesIn(given).length;
  if (places > MAX_BOWLERS_ENTERED)
    throw invalidEntry(
      `A tournament's entries have at most ${MAX_BOWLERS_ENTERED} bowlers, counting each once an entry.`,
    );
}

function checkTakesEntries({ rules, stages: [first, second] }: EventState): void {
  if (first?.field)
    throw new HouseError("stage-closed", `${rules.name} is drawn. Clear its matches to enter anybody else.`);
  if (second?.field)
    throw new HouseError("stage-closed", `${rules.name} has made its cut. Reopen that stage to enter anybody else.`);
}

/** Match play has room for so many, and for each bowler once. */
function checkField({ rules }: EventState, entries: readonly Entry[], roll: Roll): void {
  const [first] = rules.stages;
  if (!first || first.kind === "qualifying") return;
  const most = largestField(first.kind);
  if (entries.length > most)
    throw invalidEntry(`${rules.name} has room for ${most} entries, and this makes ${entries.length}.`);
  const seen = new Set<number>();
  for (const id of entries.flatMap(({ bowlerIds }) => bowlerIds)) {
    if (seen.has(id))
      throw invalidEntry(`${roll.nameOf(id)} is entered in ${rules.name} already, and it has no re-entry.`);
    seen.add(id);
  }
}

/** The tournament's bowlers, with those that a command names or corrects. */
class Roll {
  readonly #state: TournamentState;
  readonly #registered: Registered;
  readonly #standIns: Map<string, Pick<Bowler, "id" | "name">>;
  readonly #changed = new Map<number, Bowler>();

  constructor(state: TournamentState, registered: Registered) {
    this.#state = state;
    this.#registered = registered;
    const known = registered.size === 0 ? state.bowlers.values() : [];
    this.#standIns = new Map(known.map((bowler) => [keyOfName(bowler.name), bowler]));
  }

  /** An average that is left out is the one that the bowler has in this tournament. Another is taken only as a correction. */
  enter(event: EventState, given: Pick<NewEntry, "name" | "bowlers">, isCorrection: boolean): number[] {
    const bowlers = given.bowlers.map(({ name: written, average, optsInto: chosen }) => {
      const { id, name } = this.#identify(written);
      const entered = this.#get(id)?.average ?? null;
      if (!isCorrection && entered !== null && average != null && average !== entered)
        throw invalidEntry(
          `${name} is entered with an average of ${entered}, not ${average}. One average holds for all events.`,
        );
      const before = this.#get(id)?.optsInto;
      // A further entry may add to a bowler's lists. Only a correction takes any away.
      const optsInto = chosen ? [...new Set([...((!isCorrection && before) || []), ...chosen])] : before;
      const bowler = {
        id,
        name,
        average: isCorrection && average !== undefined ? average : (average ?? entered),
        optsInto,
      };
      this.#changed.set(id, bowler);
      return bowler;
    });
    checkEntry({ name: given.name, bowlers }, event.rules);
    return bowlers.map(({ id }) => id);
  }

  nameOf(id: number): string | undefined {
    return this.#get(id)?.name;
  }

  events(): EntryEvent[] {
    const bowlers = Array.from(this.#changed.values(), ({ id, ...bowler }) => ({ bowlerId: id, ...bowler }));
    return bowlers.length > 0 ? [{ type: "bowlers-set", bowlers }] : [];
  }

  #get(id: number): Bowler | undefined {
    return this.#changed.get(id) ?? this.#state.bowlers.get(id);
  }

  #identify(name: string): Pick<Bowler, "id" | "name"> {
    const key = keyOfName(name);
    const known = this.#registered.get(key) ?? this.#standIns.get(key);
    if (known) return known;
    const standIn = { id: -1 - this.#standIns.size, name: cleanName(name) };
    this.#standIns.set(key, standIn);
    return standIn;
  }
}

/** Corrects an entry, withdraws it or takes it back. A no-show is one that withdrew before it bowled. */
export async function changeEntry(
  { draft, state }: TournamentAtHand,
  id: number,
  change: EntryChange,
): Promise<EntryEvent[]> {
  const { event, entry: was } = findEntry(state, id);
  const { name = was.name, category = was.category, bowlers, withdrawn = was.withdrewIn !== null } = change;
  const roll = new Roll(state, await register(draft, namesIn(bowlers ? [{ bowlers }] : [])));
  const reached = 1 + event.stages.findLastIndex(({ field }, index) => index === 0 || field?.includes(id));
  const entry: Entry = {
    id,
    name: name && cleanName(name),
    bowlerIds: bowlers ? roll.enter(event, { name, bowlers }, true) : was.bowlerIds,
    category: category && cleanName(category),
    withdrewIn: withdrawn ? (was.withdrewIn ?? reached) : null,
    refunded: change.refunded ?? (withdrawn && was.refunded),
  };
  const who = nameOfEntry(state, id);
  if (entry.refunded && !withdrawn) throw invalidEntry(`Withdraw ${who} to refund the entry.`);
  const [first] = event.stages;
  if (!withdrawn && first?.field && !first.field.includes(id)) checkTakesEntries(event);
  await checkRowsKeepTheirBowlers(draft, state, was, entry);
  checkField(event, event.entries.with(id, entry).values(), roll);

  const substitutes = entry.bowlerIds.filter((own) => !was.bowlerIds.includes(own));
  const named = substitutes.map((own) => ({ id: own, name: roll.nameOf(own) as string }));
  askAboutReEntries(draft, state, [{ event: event.id, squad: null, bowlers: named }]);

  const seating = new Seating(state);
  seating.reseat(event, entry, who, change.squad);
  const set = { type: "entries-set", event: event.id, entries: [bowlers ? entry : withSameBowlers(entry)] } as const;
  return [...roll.events(), set, ...seating.events()];
}

/** A bowler may be replaced until they have bowled a ball, or have a score. */
async function checkRowsKeepTheirBowlers(
  source: Source,
  state: TournamentState,
  was: Entry,
  now: Entry,
): Promise<void> {
  const { stages, rules } = findEntry(state, was.id).event;
  const own = stages.flatMap(({ series }, index) => (rules.stages[index]?.baker ? [] : (series.get(was.id) ?? [])));
  for (const [row, { id, name }] of bowlersOf(state, was).entries()) {
    if (id === now.bowlerIds[row]) continue;
    let hasBowled = own.some((series) => countedRows(series)[row]?.some(Number.isInteger));
    for (const gameId of own.flatMap(({ gameIds }) => gameIds.filter((gameId) => gameId !== null))) {
      const line = state.games.get(gameId)?.lines.find((line) => line.entry === was.id && line.row === row);
      hasBowled ||= line !== undefined && findPlayer(await findGame(source, gameId), line.playerId).hasBowled;
    }
    if (hasBowled)
      throw new HouseError(
        "already-bowled",
        `${name} has bowled in this place, and so keeps it. A misspelt name is corrected on the bowler's page.`,
      );
  }
}

/** For an entry made by mistake. It takes no fee and leaves no trace. */
export function removeEntry({ state }: TournamentAtHand, id: number): EntryEvent[] {
  const { event } = findEntry(state, id);
  const isOnRecord = event.stages.some((stage) => {
    const { field, series, rollOffs } = stage;
    if (gamesOfEntry(state, stage, id).some(({ rollOff }) => rollOff)) return true;
    const hasScore = series.get(id)?.some(({ typed, lane }) => [...typed, ...lane].flat().some(Number.isInteger));
    return hasScore || field?.includes(id) || rollOffs.some(({ scores }) => scores.some(({ entry }) => entry === id));
  });
  if (isOnRecord)
    throw new HouseError(
      "already-bowled",
      `${nameOfEntry(state, id)} has bowled or is drawn. Withdraw the entry instead.`,
    );
  const seating = new Seating(state);
  seating.unseat(id);
  const untyped = { type: "typed", event: event.id, stage: 1, entry: id, match: null, games: [] } as const;
  const removed = { type: "entry-removed", event: event.id, entry: id } as const;
  return [untyped, removed, ...seating.events()];
}

export type EntryEvent = EventOf<typeof entryEvents> | SeatingEvent | TypedScoreEvent;

export const entryEvents = [
  /** One average holds for a bowler in all events. The name follows the bowler's own. */
  logEvent(
    "bowlers-set",
    {
      bowlers: List(Shape({ bowlerId: BowlerId, name: Text, average: OrNull(Whole), optsInto: Optional(List(Text)) })),
    },
    {
      apply(state, event) {
        let { bowlers } = state;
        for (const { bowlerId: id, name, average, optsInto = bowlers.get(id)?.optsInto } of event.bowlers)
          bowlers = bowlers.with(id, { id, name, average, optsInto: optsInto as readonly ListKind[] | undefined });
        return { ...state, bowlers };
      },
    },
  ),

  logEvent(
    "bowler-named",
    { bowlerId: BowlerId, name: Text },
    {
      apply(state, { bowlerId, name }) {
        const bowler = state.bowlers.get(bowlerId);
        return bowler ? { ...state, bowlers: state.bowlers.with(bowlerId, { ...bowler, name }) } : state;
      },
    },
  ),

  logEvent(
    "entries-set",
    { event: Id, entries: List(Entry) },
    {
      apply(state, { event: eventId, entries: given }) {
        const event = findEvent(state, eventId);
        let { entries } = event;
        for (const entry of given)
          entries = entries.with(entry.id, { bowlerIds: [], ...entries.get(entry.id), ...entry });
        const lastId = given.reduce((last, { id }) => Math.max(last, id), 0);
        return withEvent(usingId(state, "entry", lastId), { ...event, entries });
      },
    },
  ),

  logEvent(
    "entry-removed",
    { event: Id, entry: Id },
    {
      apply(state, { event: eventId, entry }) {
        const event = findEvent(state, eventId);
        return withEvent(state, { ...event, entries: event.entries.with(entry, undefined) });
      },
    },
  ),
];
