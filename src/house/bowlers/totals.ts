import type Type from "typebox";
import type { Rules } from "../../bowling/index.ts";
import { highestScore } from "../../league/rules.ts";
import type { LogKind } from "../ledger/log.ts";
import { eventOf, Id, Optional, OrNull, Text, Whole } from "../ledger/stored.ts";

/** A game that is known only by its total, as from an old notebook. It is a result on its bowler's record. */
export const TotalEvent = eventOf("recorded", {
  /** Null for a guest. */
  bowlerId: OrNull(Id),
  rules: Text,
  date: Text,
  total: Whole,
  /** Shared by the games of one night, where the date does not tell it. */
  series: Optional(Text),
  /** Names the row of a file that it came from, so that it is imported once. */
  source: Optional(Text),
});

export interface TotalState extends Omit<Type.Static<typeof TotalEvent>, "type"> {
  readonly rules: Rules;
}

export const totalSourceClaim = (source: string): string => `total-source:${source}`;

export const totalLists = {
  all: "totals",
  day: (date: string): string => `totals:day:${date}`,
  bowler: (id: number): string => `totals:bowler:${id}`,
};

export const totalLog: LogKind<TotalState, Type.Static<typeof TotalEvent>> = {
  name: "total",
  apply: (_state, { type: _type, ...facts }) => ({ ...facts, rules: facts.rules as Rules }),
  lists: ({ date, bowlerId }) => [
    totalLists.all,
    totalLists.day(date),
    ...(bowlerId ? [totalLists.bowler(bowlerId)] : []),
  ],
  claims: ({ source }) => (source ? [totalSourceClaim(source)] : []),
  verify({ rules, total }) {
    if (total < 0 || total > highestScore({ discipline: rules })) throw new Error(`no game totals ${total}`);
  },
  capacity: 20_000,
  weight: () => 1,
};
