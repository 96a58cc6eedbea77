import Type from "typebox";
import type { Rules } from "../../bowling/index.ts";
import { highestScore } from "../../league/rules.ts";
import { Origin } from "../games/origin.ts";
import type { LogKind } from "../ledger/log.ts";
import { BowlerId, eventOf, Flag, Optional, OrNull, Text, Whole } from "../ledger/stored.ts";

/** A game that is known only by its total, as from an old notebook. It is a result on its bowler's record. */
export const Recorded = eventOf("recorded", {
  /** Null for a guest. */
  bowlerId: OrNull(BowlerId),
  rules: Text,
  /** Null if the file that it came from gave none. */
  date: OrNull(Text),
  /** The date only says when it was entered. */
  undated: Optional(Flag),
  total: Whole,
  ...Origin.properties,
  /** Names the row of a file that it came from, so that it is imported once. */
  source: Optional(Text),
});

export const TotalEvent = Type.Union([
  Recorded,
  eventOf("corrected", {
    bowlerId: Optional(BowlerId),
    rules: Optional(Text),
    date: Optional(Text),
    total: Optional(Whole),
  }),
]);

export interface TotalState extends Omit<Type.Static<typeof Recorded>, "type"> {
  readonly rules: Rules;
  /** Before any correction, and so as its file has it. */
  readonly firstTotal: number;
}

export const totalSourceClaim = (source: string): string => `total-source:${source}`;

export const totalLists = {
  all: "totals",
  day: (date: string | null): string => (date === null ? "totals:undated" : `totals:day:${date}`),
  upload: (id: number): string => `totals:upload:${id}`,
  bowler: (id: number): string => `totals:bowler:${id}`,
};

export const totalLog: LogKind<TotalState, Type.Static<typeof TotalEvent>> = {
  name: "total",
  apply(before, event) {
    if (event.type === "recorded") return { firstTotal: event.total, ...event, rules: event.rules as Rules };
    const state = before as TotalState;
    const { bowlerId = state.bowlerId, rules = state.rules, date = state.date, total = state.total } = event;
    const corrected = { ...state, bowlerId, rules: rules as Rules, date, total };
    return date === state.date ? corrected : { ...corrected, undated: undefined, series: undefined };
  },
  lists: ({ date, bowlerId, uploadId }) => [
    totalLists.all,
    totalLists.day(date),
    ...(bowlerId ? [totalLists.bowler(bowlerId)] : []),
    ...(uploadId ? [totalLists.upload(uploadId)] : []),
  ],
  claims: ({ source }) => (source ? [totalSourceClaim(source)] : []),
  verify({ rules, total }) {
    if (total < 0 || total > highestScore({ discipline: rules })) throw new Error(`no game totals ${total}`);
  },
  capacity: 20_000,
  weight: () => 1,
};
