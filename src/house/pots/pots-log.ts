import Type from "typebox";
import type { Currency } from "../../competition/currency.ts";
import { MAX_ENTRIES } from "../../tournament/limits.ts";
import type { LogKind, Snapshot } from "../ledger/log.ts";
import { BowlerId, eventOf, Flag, Id, List, Optional, Shape, Text, Whole } from "../ledger/stored.ts";

// The side pots of one league night or one squad. The log holds what was sold and drawn, and never a score. It keeps the
// id under which a bowler bought, which is followed through any merge as it is read.

const Owner = Shape({ kind: Type.Enum(["league", "tournament"]), id: Id });
export type Owner = Type.Static<typeof Owner>;

const Pot = Shape({
  id: Id,
  kind: Type.Enum(["brackets", "high-game", "high-series", "eliminator"]),
  handicap: Optional(Flag),
  fee: Whole,
  prizes: List(Whole),
  rounding: Optional(Type.Enum(["cent", "up", "down"])),
  reverse: Optional(Flag),
  ties: Optional(Type.Enum(["both-go-on", "next-game"])),
  lives: Optional(Id),
});
export type Pot = Type.Static<typeof Pot>;

const PotDraw = Shape({ pot: Id, brackets: List(Shape({ bowlerIds: List(BowlerId) })) });
export type PotDraw = Type.Static<typeof PotDraw>;

const Status = Type.Enum(["selling", "closed", "ended", "cancelled"]);
export type Status = Type.Static<typeof Status>;

export const isInPlay = (status: Status): boolean => status === "closed" || status === "ended";

export const PotsEvent = Type.Union([
  eventOf("opened", { owner: Owner, round: Id, currency: Optional(Text), pots: List(Pot) }),
  eventOf("pots-set", { pots: List(Pot) }),
  eventOf("sold", { sales: List(Shape({ bowlerId: BowlerId, pot: Id, count: Whole })) }),
  eventOf("drawn", { seed: Whole, draws: List(PotDraw) }),
  eventOf("status-set", { status: Status }),
  /** A merge was undone, and a buyer's entries and seats went to the other of the two. */
  eventOf("handed-over", { from: BowlerId, to: BowlerId }),
]);
export type PotsEvent = Type.Static<typeof PotsEvent>;

export interface PotsState {
  readonly owner: Owner;
  /** The id of a week or a squad, which stays when a week is postponed or renumbered. */
  readonly round: number;
  readonly currency: Currency;
  readonly pots: readonly Pot[];
  readonly lastPotId: number;
  /** By bowler and then by pot. Nobody is here without an entry. */
  readonly sales: ReadonlyMap<number, ReadonlyMap<number, number>>;
  readonly status: Status;
  readonly drawn: { readonly seed: number; readonly draws: readonly PotDraw[] } | null;
}

export type PotsSnapshot = Snapshot<PotsState>;

export const potsLists = {
  owner: ({ kind, id }: { kind: string; id: number }): string => `pots:${kind}:${id}`,
  bowler: (id: number): string => `pots:bowler:${id}`,
};

export const roundClaim = ({ kind, id }: Owner, round: number): string => `pots-of:${kind}:${id}:${round}`;

export const potsLog: LogKind<PotsState, PotsEvent> = {
  name: "pots",
  apply: evolve,
  lists: ({ owner, sales }) => [potsLists.owner(owner), ...Array.from(sales.keys(), potsLists.bowler)],
  claims: ({ owner, round }) => [roundClaim(owner, round)],
  // Counted in bowlers.
  capacity: 10 * MAX_ENTRIES,
  weight: ({ sales }) => 1 + sales.size,
  longFrom: 200,
};

function evolve(before: PotsState | undefined, event: PotsEvent): PotsState {
  if (event.type === "opened") {
    const { owner, round, currency = null, pots } = event;
    return { owner, round, currency, pots, lastPotId: pots.length, sales: new Map(), status: "selling", drawn: null };
  }
  const state = before as PotsState;
  switch (event.type) {
    case "pots-set":
      return { ...state, pots: event.pots, lastPotId: Math.max(state.lastPotId, ...event.pots.map(({ id }) => id)) };
    case "sold": {
      const sales = new Map(state.sales);
      for (const { bowlerId, pot, count } of event.sales) {
        const counts = new Map(sales.get(bowlerId)).set(pot, count);
        if (count === 0) counts.delete(pot);
        if (counts.size === 0) sales.delete(bowlerId);
        else sales.set(bowlerId, counts);
      }
      return { ...state, sales };
    }
    case "drawn":
      return { ...state, drawn: { seed: event.seed, draws: event.draws } };
    case "status-set":
      return { ...state, status: event.status, drawn: event.status === "selling" ? null : state.drawn };
    case "handed-over":
      return withBuyers(state, (id) => (id === event.from ? event.to : id));
  }
}

function withBuyers(state: PotsState, idOf: (id: number) => number): PotsState {
  const sales = new Map(Array.from(state.sales, ([id, counts]) => [idOf(id), counts]));
  if (!state.drawn) return { ...state, sales };
  const draws = state.drawn.draws.map(({ pot, brackets }) => ({
    pot,
    brackets: brackets.map(({ bowlerIds }) => ({ bowlerIds: bowlerIds.map(idOf) })),
  }));
  return { ...state, sales, drawn: { seed: state.drawn.seed, draws } };
}

/** Who has entered a pot and how often, in the order of their ids. */
export function buyersOf({ sales }: PotsState, pot: number): { bowlerId: number; count: number }[] {
  const buyers = [];
  for (const [bowlerId, counts] of sales) {
    const count = counts.get(pot);
    if (count) buyers.push({ bowlerId, count });
  }
  return buyers.sort((a, b) => a.bowlerId - b.bowlerId);
}

type Offered = Pick<PotsState, "pots">;

const plainStyleOf = ({ handicap, reverse }: Pot): string =>
  `${handicap ? "Handicap" : "Scratch"}${reverse ? " reverse" : ""}`;

/** Pots that would share a name, such as brackets at two fees, are told apart by a letter. A fee is not for the public. */
export function styleOfPot({ pots }: Offered, pot: Pot): string {
  const style = plainStyleOf(pot);
  const alike = pots.filter((other) => other.kind === pot.kind && plainStyleOf(other) === style);
  if (alike.length === 1) return style;
  return `${style} ${String.fromCharCode("A".charCodeAt(0) + alike.findIndex(({ id }) => id === pot.id))}`;
}

export const nameOfPot = (offered: Offered, pot: Pot): string =>
  `${styleOfPot(offered, pot)} ${pot.kind.replace("-", " ")}`;
