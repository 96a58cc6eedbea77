import Type from "typebox";
import { nameKey, withoutUnseenMarks } from "../../files/names.ts";
import type { Bowler, BowlerFilter, BowlerPage } from "../../protocol/schemas/bowlers.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Committed } from "../ledger/ledger.ts";
import type { LogKind, Snapshot, Source } from "../ledger/log.ts";
import { logsWith, pageOf } from "../ledger/paging.ts";
import { eventOf, Text } from "../ledger/stored.ts";
import { idsWithPart, listsLike, listsOfName } from "../name-search.ts";
import { cleanName } from "../names.ts";

export const BowlerEvent = Type.Union([eventOf("registered", { name: Text }), eventOf("renamed", { name: Text })]);

interface BowlerState {
  readonly name: string;
}

export type BowlerSnapshot = Snapshot<BowlerState>;

const nameClaim = (name: string): string => `bowler-name:${nameKey(name).slice(0, 500)}`;
const NAMED = "bowlers:named:";

export const bowlerLog: LogKind<BowlerState, Type.Static<typeof BowlerEvent>> = {
  name: "bowler",
  apply: (_state, { name }) => ({ name }),
  lists: ({ name }) => ["bowlers", ...listsOfName(NAMED, name)],
  claims: ({ name }) => [nameClaim(name)],
  capacity: 20_000,
  weight: () => 1,
};

export const bowlerView = ({ id, state }: BowlerSnapshot): Bowler => ({ id, name: state.name });

export async function findBowler(source: Source, id: number): Promise<BowlerSnapshot> {
  const bowler = await source.get(bowlerLog, id);
  if (!bowler) throw new HouseError("bowler-not-found", `There is no bowler ${id}.`);
  return bowler;
}

export async function listBowlers(committed: Committed, { name, ...paging }: BowlerFilter): Promise<BowlerPage> {
  const from = name === undefined ? "bowlers" : listsLike(NAMED, name);
  const { ids, next } = await pageOf(committed, { from, ...paging });
  const bowlers: Bowler[] = [];
  for await (const bowler of logsWith(committed, bowlerLog, ids)) bowlers.push(bowlerView(bowler));
  return { bowlers, next };
}

/** The first bowlers who have this text anywhere in their names. */
export const bowlersWithPart = (committed: Committed, text: string, limit: number): Promise<number[]> =>
  idsWithPart(committed, NAMED, text, { limit });

/** The name is first tried as given, because format 1 stored names with their unseen marks. */
export async function bowlerNamed(source: Source, name: string): Promise<number | null> {
  return (await source.holder(nameClaim(name))) ?? source.holder(nameClaim(withoutUnseenMarks(name)));
}

export async function registerBowler(draft: Draft, given: string): Promise<BowlerSnapshot> {
  const name = cleanName(given);
  await checkNameIsFree(draft, name);
  return draft.create(bowlerLog, { type: "registered", name });
}

/** The id of the bowler with this name, who is registered if need be. */
export async function bowlerIdFor(draft: Draft, name: string): Promise<number> {
  return (await bowlerNamed(draft, name)) ?? (await registerBowler(draft, name)).id;
}

export const nameOfBowler = async (source: Source, id: number): Promise<string> =>
  (await findBowler(source, id)).state.name;

export async function checkNameIsFree(draft: Draft, name: string): Promise<void> {
  const holder = await bowlerNamed(draft, name);
  if (holder !== null)
    throw new HouseError(
      "name-taken",
      `Bowler ${holder} is named ${await nameOfBowler(draft, holder)}. Add an initial to tell them apart.`,
    );
}
