import Type from "typebox";
import { nameKey } from "../../files/names.ts";
import { fullNameOf } from "../../protocol/names.ts";
import type { LogKind, Snapshot } from "../ledger/log.ts";
import { BowlerId, eventOf, Flag, Id, List, Optional, OrNull, Shape, Text, Whole } from "../ledger/stored.ts";
import { listsOfName } from "../name-search.ts";

const naming = {
  name: Text,
  /** Tells two people of one name apart. */
  note: Optional(Text),
  /** Another bowler had the name first, and holds its claim. */
  sharesName: Optional(Flag),
};

/** What an undoing must know of the moment before a merge. Format 2 kept none of it. */
const BeforeMerge = Shape({
  /** For each league of the bowler who went: how many entries its book had, and which of the two were on its rosters. */
  books: List(Shape({ id: Id, entries: Whole, bowlerIds: List(BowlerId) })),
  /** The side pots in which one had entries while the other was in a lineup, and whether that other had bowled. */
  pots: List(Shape({ id: Id, hadBowled: Flag })),
  /** The games and totals that went to the bin, since both had them. */
  copies: List(Shape({ kind: Text, id: Id })),
});
export type BeforeMerge = Type.Static<typeof BeforeMerge>;

export const BowlerEvent = Type.Union([
  eventOf("registered", naming),
  eventOf("renamed", naming),
  eventOf("initials-chosen", { initials: OrNull(Text) }),
  // A merge is written to the logs of both bowlers, and so is its undoing.
  eventOf("merged", { into: BowlerId, before: Optional(BeforeMerge) }),
  eventOf("unmerged", {}),
  eventOf("absorbed", { bowlerId: BowlerId, name: Text }),
  eventOf("released", { bowlerId: BowlerId }),
]);
type BowlerEvent = Type.Static<typeof BowlerEvent>;

export type Naming = Omit<Extract<BowlerEvent, { type: "renamed" }>, "type">;

interface BowlerState extends Naming {
  /** What is shown everywhere in place of the name. */
  readonly initials?: string | undefined;
  /** Every name that they have had, with its note. */
  readonly spellings: readonly string[];
  /** The bowler whom this one has turned out to be. */
  readonly into: number | null;
  /** Of their latest merge. It outlasts the undoing, for the competitions that are in the bin then. */
  readonly beforeMerge?: BeforeMerge | undefined;
  /** Those who have been merged into this one. */
  readonly merged: readonly { readonly id: number; readonly name: string }[];
}

export type BowlerSnapshot = Snapshot<BowlerState>;

const keyOf = (name: string): string => nameKey(name).slice(0, 500);

export const nameClaim = (name: string): string => `bowler-name:${keyOf(name)}`;

export const bowlerLists = {
  all: "bowlers",
  named: "bowlers:named:",
  byInitials: "bowlers:by-initials",
  /** Those of one name who have a note. */
  noted: (name: string): string => `bowlers:noted:${keyOf(name)}`,
};

export const bowlerLog: LogKind<BowlerState, BowlerEvent> = {
  name: "bowler",
  apply(before, event) {
    const state = before ?? { name: "", spellings: [], into: null, merged: [] };
    switch (event.type) {
      case "registered":
      case "renamed": {
        const spellings = [...new Set([...state.spellings, fullNameOf(event)])];
        return { ...state, name: event.name, note: event.note, sharesName: event.sharesName, spellings };
      }
      case "initials-chosen":
        return { ...state, initials: event.initials ?? undefined };
      case "merged":
        return { ...state, into: event.into, beforeMerge: event.before };
      case "unmerged":
        return { ...state, into: null };
      case "absorbed":
        return { ...state, merged: [...state.merged, { id: event.bowlerId, name: event.name }] };
      case "released":
        return { ...state, merged: state.merged.filter(({ id }) => id !== event.bowlerId) };
    }
  },
  lists(state) {
    const lists = state.note ? [bowlerLists.noted(state.name)] : [];
    if (state.into !== null) return lists;
    if (state.initials) lists.push(bowlerLists.byInitials);
    // Anybody may search, so a full name must not find one who is shown by initials.
    const names = state.initials ? [state.initials] : [fullNameOf(state), ...state.merged.map(({ name }) => name)];
    return [...lists, bowlerLists.all, ...new Set(names.flatMap((name) => listsOfName(bowlerLists.named, name)))];
  },
  // One who is merged keeps the name, so that a file with the old spelling still finds the right person.
  claims(state) {
    const names = [fullNameOf(state)];
    if (state.note && !state.sharesName) names.push(state.name);
    if (state.initials) names.push(state.initials);
    return [...new Set(names.map(nameClaim))];
  },
  capacity: 20_000,
  weight: () => 1,
};
