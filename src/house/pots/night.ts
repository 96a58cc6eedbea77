import { findBowler, nameOfBowler } from "../bowlers/bowlers.ts";
import type { Night, NightBowler, Round, Rounds } from "../competitions/rounds.ts";
import { HouseError } from "../errors.ts";
import type { Source } from "../ledger/log.ts";
import { type PotsSnapshot, type PotsState, potsLog } from "./pots-log.ts";

/** A night's pots, with what they rest on. */
export interface Hosted {
  readonly host: Rounds;
  readonly pots: PotsSnapshot;
  /** Undefined once the week or the squad is gone. */
  readonly round: Round | undefined;
}

export async function findPots(source: Source, host: Rounds, id: number): Promise<Hosted> {
  const pots = await source.get(potsLog, id);
  const { kind, id: ownerId } = host.owner;
  if (pots?.state.owner.kind !== kind || pots.state.owner.id !== ownerId)
    throw new HouseError("pots-not-found", `${host.name} has no side pots ${id}.`);
  return hostedBy(host, pots);
}

export function hostedBy(host: Rounds, pots: PotsSnapshot): Hosted {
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

export const hasBowled = ({ games }: NightBowler): boolean => games.some(Number.isInteger);

export async function bowlerOn(source: Source, night: Night, id: number): Promise<NightBowler> {
  const bowlerId = night.bowlers.has(id) ? id : (await findBowler(source, id)).id;
  const listed = night.bowlers.get(bowlerId);
  return listed ?? { bowlerId, name: await nameOfBowler(source, bowlerId), ...night.unlisted(bowlerId) };
}
