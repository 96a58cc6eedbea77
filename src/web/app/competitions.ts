import type { Client, WatchOptions } from "../../protocol/index.ts";
import type { Competition } from "../../protocol/schemas/house.ts";
import type { Book } from "../../protocol/schemas/league/money-views.ts";
import { readBook } from "../money/read-book.ts";

/** What differs between the kinds of competition, on the pages that they share. */
interface Kind {
  /** The heading over a list that has no other kind. */
  readonly heading: string;
  /** What side pots are offered on. */
  readonly round: string;
  /** Why there is none to offer them on. */
  readonly withoutRounds: string;
  readonly takesSubstitutes: boolean;
  readonly hasAwards: boolean;
  readonly hasCuts: boolean;
  /** Its games are between teams, listed by side, for points that a change to any other game can move. */
  readonly bowlsForPoints: boolean;
  /** What to follow to hear of its results and its pots. */
  results(id: number): Pick<WatchOptions, "standings" | "tournaments">;
  /** Its treasurer's book, which only an officer can read. */
  readBook?(api: Client, id: number): Promise<Book | null>;
  pageOfBowler(id: number, bowlerId: number): string;
  pageOfRound(id: number, round: number | null): string;
  /** The competition's name, with the round where that goes by a number. */
  nameOfRound(name: string, round: number): string;
}

const KINDS: Record<Competition["kind"], Kind> = {
  league: {
    heading: "Leagues",
    round: "Week",
    withoutRounds: "Side pots are sold before a week's first ball. Every week has begun, or has its pots already.",
    takesSubstitutes: true,
    hasAwards: true,
    hasCuts: false,
    bowlsForPoints: true,
    results: (id) => ({ standings: [id] }),
    readBook,
    pageOfBowler: (id, bowlerId) => `/leagues/${id}/bowlers/${bowlerId}`,
    pageOfRound: (id, week) => `/leagues/${id}?week=${week}`,
    nameOfRound: (name, week) => `${name}, week ${week}`,
  },
  tournament: {
    heading: "Tournaments",
    round: "Squad",
    withoutRounds:
      "Side pots are sold to a squad before its first score. To offer some, add a squad on the director's Squads tab.",
    takesSubstitutes: false,
    hasAwards: false,
    hasCuts: true,
    bowlsForPoints: false,
    results: (id) => ({ tournaments: [id] }),
    pageOfBowler: (id) => `/tournaments/${id}`,
    pageOfRound: (id) => `/tournaments/${id}`,
    nameOfRound: (name) => name,
  },
};

export const kindOf = ({ kind }: { readonly kind: string }): Kind => KINDS[kind as Competition["kind"]];
