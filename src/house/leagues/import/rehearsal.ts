import type { NewLeague } from "../../../protocol/schemas/leagues.ts";
import { bowlerIdFor, bowlerLog, nameOfBowler } from "../../bowlers/bowlers.ts";
import { Clock } from "../../clock.ts";
import { replacerOfBowlerIds } from "../../ledger/bowler-ids.ts";
import { Draft } from "../../ledger/draft.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { NOTHING } from "../../ledger/log.ts";
import { appendAll } from "../commands/change.ts";
import { createLeague } from "../commands/create.ts";
import { type EventOf, LeagueEvent } from "../log/events.ts";
import { leagueLists, leagueLog } from "../log/league-log.ts";
import type { LeagueSnapshot } from "../log/state.ts";

// A new league can be a whole season, which is too much work for the write lock. So it is first created in an empty
// house, on another thread, where all its checks run. What is left for the real house is to copy its events.

/** A league's events as JSON, in which bowler 1 is the first of `names`. */
export interface Rehearsal {
  readonly names: readonly string[];
  readonly events: readonly string[];
}

/** What one commit takes in a few milliseconds. */
const NAMES_PER_COMMIT = 100;
const EVENTS_PER_COMMIT = 50;
const CHARACTERS_PER_COMMIT = 50_000;

/** By then no server is still at work on an unfinished league. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

export async function rehearse(given: NewLeague): Promise<Rehearsal> {
  const draft = new Draft(NOTHING, {}, new Clock().now());
  await createLeague(draft, given);
  const names: string[] = [];
  for (let id = 1; id <= (draft.ids[bowlerLog.name] ?? 0); id++) names.push(await nameOfBowler(draft, id));
  const entries = draft.changes().entries.filter(({ kind }) => kind === leagueLog.name);
  return { names, events: entries.map(({ event }) => event) };
}

/** Stores a league in this commit if it is small. A large one is stored ahead, unseen, and this commit only reveals it. */
export async function storeLeague(draft: Draft, ledger: Ledger, rehearsal: Rehearsal): Promise<LeagueSnapshot> {
  const { names, events } = rehearsal;
  const batches = inBatches(events);
  if (names.length <= NAMES_PER_COMMIT && batches.length === 1) {
    const ids = await register(draft, names);
    const [creation, ...rest] = eventsWith(ids, events);
    return appendTo(draft, draft.create(leagueLog, creation).id, rest);
  }
  const id = await draft.outsideLock("store", () => storeUnseen(ledger, names, batches));
  return appendTo(draft, id, [{ type: "revealed" }]);
}

async function storeUnseen(ledger: Ledger, names: readonly string[], batches: readonly string[][]): Promise<number> {
  await ledger.write(eraseAbandoned);
  const ids: number[] = [];
  for (let first = 0; first < names.length; first += NAMES_PER_COMMIT)
    ids.push(...(await ledger.write((draft) => register(draft, names.slice(first, first + NAMES_PER_COMMIT)))));

  const [opening = [], ...later] = batches;
  const [creation, ...rest] = eventsWith(ids, opening);
  const { id } = await ledger.write((draft) =>
    appendTo(draft, draft.create(leagueLog, { ...creation, unseen: true }).id, rest),
  );
  for (const batch of later) await ledger.write((draft) => appendTo(draft, id, eventsWith(ids, batch)));
  return id;
}

/** A server that stops while it stores a league leaves the part that it had stored. */
async function eraseAbandoned(draft: Draft): Promise<void> {
  for (const id of await draft.listed(leagueLists.unseen)) {
    const league = await draft.get(leagueLog, id);
    if (league && draft.now - league.changedAt > ABANDONED_AFTER_MS) draft.erase(leagueLog, league);
  }
}

async function register(draft: Draft, names: readonly string[]): Promise<number[]> {
  const ids: number[] = [];
  for (const name of names) ids.push(await bowlerIdFor(draft, name));
  return ids;
}

async function appendTo(draft: Draft, id: number, events: readonly LeagueEvent[]): Promise<LeagueSnapshot> {
  return appendAll(draft, (await draft.get(leagueLog, id)) as LeagueSnapshot, events);
}

/** The events with this house's ids for their bowlers. Only a log's first event is its creation. */
function eventsWith(ids: readonly number[], events: readonly string[]): [EventOf<"created">, ...LeagueEvent[]] {
  const withIds = replacerOfBowlerIds(LeagueEvent);
  return events.map((event) => withIds(JSON.parse(event), (id) => ids[id - 1] as number)) as [
    EventOf<"created">,
    ...LeagueEvent[],
  ];
}

function inBatches(events: readonly string[]): string[][] {
  const batches: string[][] = [];
  let characters = 0;
  for (const event of events) {
    const last = batches.at(-1);
    if (last && last.length < EVENTS_PER_COMMIT && characters < CHARACTERS_PER_COMMIT) {
      last.push(event);
      characters += event.length;
    } else {
      batches.push([event]);
      characters = event.length;
    }
  }
  return batches;
}
