import { FileError } from "../../../files/errors.ts";
import { nameKey } from "../../../files/names.ts";
import { listsChosen, optInMismatch } from "../../../files/tournament/opt-ins.ts";
import type { FileEntry } from "../../../files/tournament/read.ts";
import { MAX_BODY_BYTES } from "../../../protocol/limits.ts";
import type { EntriesPreview } from "../../../protocol/schemas/tournament-views.ts";
import type { NewEntry } from "../../../protocol/schemas/tournaments.ts";
import { someOf } from "../../../tournament/entrants.ts";
import { listsOf } from "../../../tournament/rules.ts";
import { type Ledger, madeBy } from "../../ledger/ledger.ts";
import type { Source } from "../../ledger/log.ts";
import type { LogEvent } from "../log/events.ts";
import { bowlersOf, type EventState, type TournamentState } from "../log/state.ts";
import type { TournamentAtHand } from "./command.ts";
import { addEntries, eventsOfEntries, keyOfName, namesIn, type Registered, register } from "./entries.ts";
import { LeagueAverages } from "./league-averages.ts";

/** As many as one commit registers without keeping a lane waiting. */
const BOWLERS_A_COMMIT = 50;

/** Long lists of entries are tried out first. Their bowlers are then registered in small commits, and they go in as one. */
export async function addManyEntries(
  tournament: TournamentAtHand,
  ledger: Ledger,
  entries: readonly NewEntry[],
): Promise<LogEvent[]> {
  const names = namesIn(entries);
  if (names.length <= BOWLERS_A_COMMIT) return addEntries(tournament, entries);
  const registered = await tournament.draft.outsideLock("bowlers", async (): Promise<Registered> => {
    eventsOfEntries(tournament.state, entries, new Map());
    const batches: Registered[] = [];
    for (let at = 0; at < names.length; at += BOWLERS_A_COMMIT) {
      const batch = names.slice(at, at + BOWLERS_A_COMMIT);
      batches.push(await ledger.write(madeBy(tournament.draft.author, (own) => register(own, batch))));
    }
    return new Map(batches.flatMap((batch) => [...batch]));
  });
  return addEntries(tournament, entries, registered);
}

/** A file's entries as they would be added. Those that are in already are left out, so a file can be sent again. */
export async function previewEntries(
  source: Source,
  state: TournamentState,
  read: { readonly entries: readonly FileEntry[]; readonly warnings: readonly string[] },
): Promise<Omit<EntriesPreview, "mapping">> {
  const partyOf = (event: number, bowlers: readonly { name: string }[]): string =>
    [event, ...bowlers.map(({ name }) => keyOfName(name)).sort()].join("\n");
  const entered = new Map<string, number>();
  for (const event of state.events) {
    for (const party of event.entries.values().map((entry) => partyOf(event.id, bowlersOf(state, entry))))
      entered.set(party, (entered.get(party) ?? 0) + 1);
  }
  const averages = new Map(state.bowlers.values().map(({ name, average }) => [keyOfName(name), average]));
  const leagues = new LeagueAverages(source, state.rules.discipline);

  const entries: NewEntry[] = [];
  const offered: EntriesPreview["offered"][number][] = [];
  for (const given of read.entries) {
    const event = eventOf(state, given);
    checkSizeOf(given, event);
    const party = partyOf(event.id, given.bowlers);
    const times = entered.get(party) ?? 0;
    entered.set(party, times - 1);
    if (times > 0) continue;

    const bowlers = [];
    for (const { name, average, optIns } of given.bowlers) {
      const [offer] = (average ?? averages.get(keyOfName(name)) ?? null) === null ? await leagues.of(name) : [];
      if (offer) offered.push({ name, ...offer });
      if (offer) averages.set(keyOfName(name), offer.average);
      const optsInto = listsChosen(optIns);
      const entering = { name, average: average ?? averages.get(keyOfName(name)) ?? null };
      bowlers.push(optsInto.length > 0 ? { ...entering, optsInto } : entering);
    }
    const { name, category } = given;
    entries.push({ event: event.id, name, category, bowlers, ...squadOf(state, event, given) });
  }
  eventsOfEntries(state, entries, new Map());
  if (Buffer.byteLength(JSON.stringify({ entries })) > MAX_BODY_BYTES)
    throw new FileError("file-too-large", "This file's entries are too many to add at once. Split it in two.");
  const repeated = read.entries.length - entries.length;
  const warnings = repeated > 0 ? [`${repeated} of the file's entries are in already, and are left out.`] : [];
  return {
    entries,
    offered,
    warnings: [...read.warnings, ...warnings, ...optInWarnings(state, read.entries, entries)],
  };
}

/** Where the lists would not be as the file has them. */
function optInWarnings(state: TournamentState, read: readonly FileEntry[], added: readonly NewEntry[]): string[] {
  const rows = read.flatMap(({ bowlers }) => bowlers);
  const bowlers = [...state.bowlers.values(), ...added.flatMap((entry) => entry.bowlers)];
  const warnings: string[] = [];
  for (const list of listsOf(state.rules)) {
    const mismatch = optInMismatch(list, rows);
    if (mismatch) warnings.push(mismatch);
    const inList = new Set(
      bowlers.flatMap(({ name, optsInto }) => (optsInto?.includes(list.kind) ? keyOfName(name) : [])),
    );
    const missed = rows.flatMap(({ name, optIns }) => (optIns[list.kind] && !inList.has(keyOfName(name)) ? name : []));
    if (list.rules.optIn && missed.length > 0)
      warnings.push(`To put ${someOf([...new Set(missed)])} in ${list.name}, edit the entries that are in already.`);
  }
  return warnings;
}

/** Without a name, it is the one event that takes entries of this size. */
function eventOf({ events }: TournamentState, { event: name, bowlers, line }: FileEntry): EventState {
  const fitting = events.filter(({ rules }) =>
    name === null ? rules.teamSize === bowlers.length : nameKey(rules.name) === nameKey(name),
  );
  const [event] = fitting;
  if (event && fitting.length === 1) return event;
  const reason = name === null ? 'add a column "event" to say which this entry is for' : `there is no event "${name}"`;
  throw new FileError(
    "bad-cell",
    `${reason}. The events are ${events.map(({ rules }) => rules.name).join(", ")}`,
    line,
  );
}

function checkSizeOf({ bowlers, line }: FileEntry, { rules }: EventState): void {
  if (bowlers.length === rules.teamSize) return;
  const reason = `an entry of ${rules.name} takes ${rules.teamSize} of the rows, and this one has ${bowlers.length}`;
  throw new FileError("bad-row", `${reason}. The column "entry" names a pair or a team, and is empty in singles`, line);
}

function squadOf({ squads }: TournamentState, event: EventState, { squad: name, line }: FileEntry): { squad?: number } {
  if (name === null) return {};
  const keys = [nameKey(name), nameKey(`Squad ${name}`)];
  const squad = squads.find((own) => own.event === event.id && own.stage === 1 && keys.includes(nameKey(own.name)));
  if (!squad) throw new FileError("bad-cell", `${event.rules.name} has no squad "${name}". Add it first`, line);
  return { squad: squad.id };
}
