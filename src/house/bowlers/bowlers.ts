import { withoutUnseenMarks } from "../../files/names.ts";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import { fullNameOf } from "../../protocol/names.ts";
import type { Bowler, BowlerFilter, BowlerPage } from "../../protocol/schemas/bowlers.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Committed, Source } from "../ledger/log.ts";
import { logsWith, type Page, pageOf } from "../ledger/paging.ts";
import { idsWithPart, listsLike } from "../name-search.ts";
import { cleanName } from "../names.ts";
import { Pacer } from "../pacer.ts";
import { type BowlerSnapshot, bowlerLists, bowlerLog, type Naming, nameClaim } from "./bowler-log.ts";

export { type BowlerSnapshot, bowlerLog };

export function bowlerView({ id, state: { name, note, merged, initials } }: BowlerSnapshot): Bowler {
  if (initials) {
    const others = merged.map((other) => ({ id: other.id, name: initials }));
    return { id, name: initials, ...(others.length > 0 && { merged: others }) };
  }
  return { id, name, ...(note && { note }), ...(merged.length > 0 && { merged }) };
}

/** The bowler who was registered under this id, merged or not. */
export async function findRegistered(source: Source, id: number): Promise<BowlerSnapshot> {
  const bowler = await source.get(bowlerLog, id);
  if (!bowler) throw new HouseError("bowler-not-found", `There is no bowler ${id}.`);
  return bowler;
}

/** The id of a bowler who has been merged leads to the one who was kept. */
export async function findBowler(source: Source, id: number): Promise<BowlerSnapshot> {
  let bowler = await findRegistered(source, id);
  const passed = new Set<number>();
  while (bowler.state.into !== null && !passed.has(bowler.id)) {
    passed.add(bowler.id);
    bowler = await findRegistered(source, bowler.state.into);
  }
  return bowler;
}

/** Every id under which a bowler has games, their own first. Games and totals keep the id that they were bowled under. */
export async function idsOfBowler(source: Source, id: number): Promise<number[]> {
  const ids = new Set([(await findBowler(source, id)).id]);
  for (const each of ids) for (const other of (await findRegistered(source, each)).state.merged) ids.add(other.id);
  return [...ids];
}

/** The id for a line that is given to a bowler. A line that is theirs already keeps its own, so that a merge can be undone. */
export async function idForLine(source: Source, wanted: number, current: number | null = null): Promise<number> {
  const { id } = await findBowler(source, wanted);
  return current !== null && (await findBowler(source, current)).id === id ? current : id;
}

export async function listBowlers(committed: Committed, filter: BowlerFilter): Promise<BowlerPage> {
  const { ids, next } = await pageOfBowlers(committed, filter);
  const bowlers: Bowler[] = [];
  for await (const bowler of logsWith(committed, bowlerLog, ids)) bowlers.push(bowlerView(bowler));
  return { bowlers, next };
}

async function pageOfBowlers(committed: Committed, { name, part, after, limit = 50 }: BowlerFilter): Promise<Page> {
  // Format 1 has left lists of names behind, in which a merged bowler may still be.
  const query = { within: [bowlerLists.all], after };
  if (part === undefined) {
    const from = name === undefined ? bowlerLists.all : listsLike(bowlerLists.named, name);
    return pageOf(committed, { ...query, from, limit });
  }
  if (name !== undefined) throw new HouseError("invalid-search", 'Search by "name" or by "part", not by both.');
  const ids = await idsWithPart(committed, bowlerLists.named, part, { ...query, limit: limit + 1 });
  return { ids: ids.slice(0, limit), next: ids.length > limit ? (ids[limit - 1] ?? null) : null };
}

/** The first bowlers who have this text anywhere in their names. */
export const bowlersWithPart = (committed: Committed, text: string, limit: number): Promise<number[]> =>
  idsWithPart(committed, bowlerLists.named, text, { within: [bowlerLists.all], limit });

/** The name is first tried as given, because format 1 stored names with their unseen marks. */
async function holderOf(source: Source, name: string): Promise<number | null> {
  return (await source.holder(nameClaim(name))) ?? source.holder(nameClaim(withoutUnseenMarks(name)));
}

/** A name without its note will do, unless it could be either of two people. */
export async function bowlerNamed(source: Source, name: string): Promise<number | null> {
  const holder = await holderOf(source, name);
  if (holder === null) return null;
  const { state } = await findRegistered(source, holder);
  if (state.note && nameClaim(state.name) === nameClaim(cleanName(name))) await checkIsOnePerson(source, state.name);
  return (await findBowler(source, holder)).id;
}

async function checkIsOnePerson(source: Source, name: string): Promise<void> {
  const people = new Set<string>();
  for (const id of await source.listed(bowlerLists.noted(name))) people.add(await nameOfBowler(source, id));
  if (people.size > 1)
    throw new HouseError("name-shared", `Several bowlers are named ${name}. Write ${[...people].join(" or ")}.`);
}

export async function registerBowler(draft: Draft, name: string, note?: string): Promise<BowlerSnapshot> {
  return draft.create(bowlerLog, { type: "registered", ...(await freeNaming(draft, name, note)) });
}

/** The id of the bowler with this name, who is registered if need be. */
export async function bowlerIdFor(draft: Draft, nameOrId: string | number): Promise<number> {
  if (typeof nameOrId === "number") return (await findBowler(draft, nameOrId)).id;
  return (await bowlerNamed(draft, nameOrId)) ?? (await registerBowler(draft, nameOrId)).id;
}

/** The same for a request that has a field for each. */
export function bowlerIdIn(draft: Draft, { name, bowlerId }: { name?: string; bowlerId?: number }): Promise<number> {
  const given = name ?? bowlerId;
  if (given === undefined || (name !== undefined && bowlerId !== undefined))
    throw new HouseError("invalid-lineup", 'Give the bowler\'s "name" or their "bowlerId", and not both.');
  return bowlerIdFor(draft, given);
}

/** The same for several, by their names as they are given. */
export async function bowlerIdsFor(draft: Draft, names: readonly string[]): Promise<Map<string, number>> {
  const ids = new Map<string, number>();
  for (const name of names) ids.set(name, await bowlerIdFor(draft, name));
  return ids;
}

/** As it is shown to everybody: the initials, or else the name with its note. Either leads back to the same bowler. */
export const nameOfBowler = async (source: Source, id: number): Promise<string> =>
  fullNameOf(bowlerView(await findBowler(source, id)));

export async function namesOfBowlers(source: Source): Promise<string[]> {
  const names: string[] = [];
  const pacer = new Pacer();
  for (const id of await source.listed(bowlerLists.all)) {
    names.push(await nameOfBowler(source, id));
    await pacer.letOthersRun();
  }
  return names;
}

/** A name and a note as they are stored. It refuses those that anyone but `ownId` has. */
export async function freeNaming(draft: Draft, givenName: string, givenNote = "", ownId?: number): Promise<Naming> {
  const name = cleanName(givenName);
  const note = withoutUnseenMarks(givenNote).trim();
  const fullName = fullNameOf({ name, note });
  if (note && [...fullName].length > MAX_NAME_LENGTH)
    throw new HouseError("invalid-name", `A name and its note are at most ${MAX_NAME_LENGTH} characters together.`);
  const holder = await holderOf(draft, fullName);
  if (holder !== null && holder !== ownId) throw await nameTaken(draft, holder);
  if (!note) return { name };
  const first = await holderOf(draft, name);
  return first === null || first === ownId ? { name, note } : { name, note, sharesName: true };
}

async function nameTaken(source: Source, holder: number): Promise<HouseError> {
  const { state } = await findRegistered(source, holder);
  const whose =
    state.into === null
      ? `Bowler ${holder} is named ${fullNameOf(state)}.`
      : `${fullNameOf(state)} has been merged into ${await nameOfBowler(source, holder)}, and the name leads there.`;
  return new HouseError("name-taken", `${whose} Add a note to tell two people apart.`);
}
