import Type from "typebox";
import { HouseError } from "../errors.ts";
import type { GameSnapshot } from "../games/game-log.ts";
import type { LogKind, Snapshot, Source } from "../ledger/log.ts";
import { eventOf, Flag, Id, List, OrNull, Shape, Text, Whole } from "../ledger/stored.ts";

// A bill names nobody, and keeps its own count of games and time, so nothing that is deleted or erased can change it.

const Line = Shape({
  kind: Type.Enum(["games", "time", "extra"]),
  name: OrNull(Text),
  quantity: Whole,
  price: OrNull(Whole),
  amount: Whole,
});
type Line = Type.Static<typeof Line>;

/** What a stay came to, by the rates in force when its party left. */
const Ending = Shape({ date: Text, lane: Id, currency: OrNull(Text), lines: List(Line), bookingId: OrNull(Id) });
export type Ending = Type.Static<typeof Ending>;

const Payment = Shape({
  at: Whole,
  date: Text,
  discount: OrNull(Shape({ amount: Whole, reason: Text })),
  deposit: Whole,
  depositLeft: Whole,
  due: Whole,
  method: OrNull(Type.Enum(["cash", "card", "other"])),
});
export type Payment = Type.Static<typeof Payment>;

export const BillEvent = Type.Union([
  eventOf("opened", { gameId: Id, startedAt: Whole, since: Whole, isTimed: Flag, unchargedPlayerIds: List(Id) }),
  eventOf("went-on", { bowled: Whole, gameId: Id, startedAt: Whole }),
  eventOf("measured", { isTimed: Flag }),
  eventOf("paused", { from: Whole, to: Whole }),
  eventOf("extras-set", { extras: List(Line) }),
  eventOf("ended", { ending: Ending }),
  eventOf("paid", { payment: Payment }),
  eventOf("payment-taken-back", { reason: Text }),
]);

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface BillState {
  readonly startedAt: number;
  /** The party came for so many minutes, so it pays by the hour where it can. */
  readonly isTimed: boolean;
  /** The games that have left the lane, each with how many of its lines had a ball. */
  readonly earlierGames: readonly { readonly id: number; readonly startedAt: number; readonly bowled: number }[];
  /** A game that came to the lane with balls in it has lines that were billed before, or bowled elsewhere. */
  readonly game: { readonly id: number; readonly startedAt: number; readonly unchargedPlayerIds: readonly number[] };
  /** Its time is these, and all from `since` on. */
  readonly earlierSpans: readonly Span[];
  readonly since: number;
  readonly extras: readonly Line[];
  /** Null while the party is on its lane. */
  readonly ending: (Ending & { readonly at: number }) | null;
  readonly payment: Payment | null;
  readonly mendings: readonly { readonly at: number; readonly reason: string; readonly was: Payment }[];
}

export type BillSnapshot = Snapshot<BillState>;

const runningClaim = (gameId: number): string => `bill-of:${gameId}`;

export const billLists = {
  unpaid: "bills:unpaid",
  day: (date: string): string => `bills:day:${date}`,
  booking: (bookingId: number): string => `bills:booking:${bookingId}`,
};

export const billLog: LogKind<BillState, Type.Static<typeof BillEvent>> = {
  name: "bill",
  apply(before, event, _version, at) {
    const bill = before as BillState;
    switch (event.type) {
      case "opened": {
        const { gameId, startedAt, since, isTimed, unchargedPlayerIds } = event;
        const nothingYet = {
          earlierGames: [],
          earlierSpans: [],
          extras: [],
          ending: null,
          payment: null,
          mendings: [],
        };
        return { startedAt, since, isTimed, game: { id: gameId, startedAt, unchargedPlayerIds }, ...nothingYet };
      }
      case "went-on": {
        const over = { id: bill.game.id, startedAt: bill.game.startedAt, bowled: event.bowled };
        const game = { id: event.gameId, startedAt: event.startedAt, unchargedPlayerIds: [] };
        return { ...bill, earlierGames: [...bill.earlierGames, over], game };
      }
      case "measured":
        return { ...bill, isTimed: event.isTimed };
      case "paused":
        return { ...bill, earlierSpans: [...bill.earlierSpans, { from: bill.since, to: event.from }], since: event.to };
      case "extras-set":
        return { ...bill, extras: event.extras };
      case "ended":
        return { ...bill, ending: { at, ...event.ending } };
      case "paid":
        return { ...bill, payment: event.payment };
      case "payment-taken-back": {
        const mending = { at, reason: event.reason, was: bill.payment as Payment };
        return { ...bill, payment: null, mendings: [...bill.mendings, mending] };
      }
    }
  },
  lists(bill) {
    const { ending, payment } = bill;
    if (!ending || isFree(bill)) return [];
    const lists = payment ? [billLists.day(payment.date)] : [billLists.day(ending.date), billLists.unpaid];
    return ending.bookingId === null ? lists : [...lists, billLists.booking(ending.bookingId)];
  },
  claims: ({ ending, game }) => (ending ? [] : [runningClaim(game.id)]),
  capacity: 2000,
  weight: () => 1,
};

/** Its party has left with nothing to pay, so nobody need see it. */
export const isFree = ({ ending, extras, payment, mendings }: BillState): boolean =>
  ending !== null &&
  !payment &&
  mendings.length === 0 &&
  [...ending.lines, ...extras].every(({ price }) => price === 0);

export async function findBill(source: Source, id: number): Promise<BillSnapshot> {
  const bill = await source.get(billLog, id);
  if (!bill) throw new HouseError("bill-not-found", `There is no bill ${id}.`);
  return bill;
}

/** The bill of the party whose game this is, for as long as that is on a lane. */
export async function runningBillOf(source: Source, game: Pick<GameSnapshot, "id">): Promise<BillSnapshot | null> {
  const id = await source.holder(runningClaim(game.id));
  return id === null ? null : source.get(billLog, id);
}
