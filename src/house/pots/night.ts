import type { Currency } from "../../competition/currency.ts";
import type { Score } from "../../tournament/tournament.ts";
import { findBowler, nameOfBowler } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import type { Source } from "../ledger/log.ts";
import { type Owner, type PotsSnapshot, type PotsState, potsLog } from "./pots-log.ts";

// All that side pots know of a competition. They only read it, so a correction there mends every pot.

export interface NightBowler {
  readonly bowlerId: number;
  readonly name: string;
  /** Null for somebody who has no average. */
  readonly handicap: number | null;
  readonly games: readonly Score[];
}

/** A league night or a squad. */
export interface Night {
  readonly games: number;
  /** By id, in the order of the lanes. */
  readonly bowlers: ReadonlyMap<number, NightBowler>;
  /** Whether somebody who is not listed may still turn up, as a substitute does. */
  readonly takesSubstitutes: boolean;
  unlisted(bowlerId: number): Pick<NightBowler, "handicap" | "games">;
}

export interface Round {
  readonly id: number;
  /** What people call it by: a week's number, or a squad's id. */
  readonly number: number;
  readonly name: string;
  /** What the fixtures of its games have as their round. */
  readonly fixtureRound: number;
  /** The same object for as long as the competition is unchanged. */
  night(): Promise<Night>;
  /** Whether its first ball is bowled. */
  hasBegun(now: number): Promise<boolean>;
}

export interface Host {
  readonly owner: Owner;
  readonly name: string;
  readonly hasHandicap: boolean;
  /** That of pots which name none. */
  readonly currency: Currency;
  /** Without those that have been removed or called off. */
  readonly rounds: readonly Round[];
}

/** A night's pots, with what they rest on. */
export interface Hosted {
  readonly host: Host;
  readonly pots: PotsSnapshot;
  /** Undefined once the week or the squad is gone. */
  readonly round: Round | undefined;
}

export async function findPots(source: Source, host: Host, id: number): Promise<Hosted> {
  const pots = await source.get(potsLog, id);
  const { kind, id: ownerId } = host.owner;
  if (pots?.state.owner.kind !== kind || pots.state.owner.id !== ownerId)
    throw new HouseError("pots-not-found", `${host.name} has no side pots ${id}.`);
  return { host, pots, round: host.rounds.find((round) => round.id === pots.state.round) };
}

const NO_NIGHT: Night = {
  games: 1,
  bowlers: new Map(),
  takesSubstitutes: false,
  unlisted: () => ({ handicap: null, games: [] }),
};

export const nightOf = async ({ round }: Hosted): Promise<Night> => (round ? round.night() : NO_NIGHT);

/** The buyers whom the night does not list under the id that they bought with, each as the bowler they are now. */
export async function unlistedBuyers(
  source: Source,
  { sales }: PotsState,
  night: Night,
): Promise<Map<number, NightBowler>> {
  const buyers = new Map<number, NightBowler>();
  for (const id of sales.keys()) if (!night.bowlers.has(id)) buyers.set(id, await bowlerOn(source, night, id));
  return buyers;
}

export async function bowlerOn(source: Source, night: Night, id: number): Promise<NightBowler> {
  const bowlerId = night.bowlers.has(id) ? id : (await findBowler(source, id)).id;
  const listed = night.bowlers.get(bowlerId);
  return listed ?? { bowlerId, name: await nameOfBowler(source, bowlerId), ...night.unlisted(bowlerId) };
}
