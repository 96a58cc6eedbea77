import Type from "typebox";
import { BowlerId, eventOf, Flag, Id, List, Optional, OrNull, Shape, Text, Whole } from "../../ledger/stored.ts";

// The events of a tournament's log are called facts here, since the sport has its own use for "event". They are stored,
// and exported as they are. A released shape may gain an optional field, and may not change otherwise.

const Contest = {
  scratch: Flag,
  divisions: List(
    Shape({
      name: Text,
      minAverage: OrNull(Whole),
      maxAverage: OrNull(Whole),
      category: OrNull(Text),
      prizes: List(Whole),
    }),
  ),
  prizes: List(Whole),
  fee: Whole,
  prizeFee: Whole,
  addedMoney: Whole,
};

const Rules = Shape({
  discipline: Text,
  base: OrNull(Whole),
  percent: Whole,
  maxHandicap: OrNull(Whole),
  rounding: Text,
  currency: Optional(OrNull(Text)),
  allEvents: OrNull(Shape(Contest)),
});

const Stage = Shape({
  kind: Text,
  name: Text,
  games: Whole,
  bestOf: Flag,
  baker: Flag,
  cut: OrNull(Whole),
  carry: Flag,
  bonus: Whole,
  positionRound: Flag,
  ties: List(Text),
  sharedTitle: Flag,
});

const Score = Type.Union([Whole, Type.Literal("absent"), Type.Null()]);

const Entry = Shape({
  id: Id,
  name: OrNull(Text),
  /** Left out where they stay the same, so that undoing a merge of bowlers gives each their own entries back. */
  bowlerIds: Optional(List(BowlerId)),
  category: OrNull(Text),
  withdrewIn: OrNull(Id),
  refunded: Flag,
});
export type Entry = Required<Type.Static<typeof Entry>>;

export const withSameBowlers = ({ bowlerIds: _, ...entry }: Entry): Type.Static<typeof Entry> => entry;

/** One average holds for a bowler in all events. The name follows the bowler's own. */
const Bowler = Shape({ bowlerId: BowlerId, name: Text, average: OrNull(Whole) });

/** Stages are counted from 1. */
const inStage = { event: Id, stage: Id };

const Squad = Shape({
  id: Id,
  name: Text,
  ...inStage,
  date: Text,
  time: OrNull(Text),
  firstLane: Id,
  move: Whole,
  /** For each of its pairs of lanes, the entries that start there. */
  lineup: List(List(Id)),
});
export type Squad = Type.Static<typeof Squad>;

/** A line of a game's sheet: one row of an entry's series. */
const Line = Shape({ playerId: Id, entry: Id, row: Whole });
export type Line = Type.Static<typeof Line>;

const LaneGame = Shape({
  gameId: Id,
  ...inStage,
  number: Id,
  /** In qualifying, a squad and the pair on which these bowlers started, from 1. */
  group: OrNull(Shape({ squad: Id, pair: Id })),
  /** In match play, with the entry that waits for its winner. */
  match: OrNull(Shape({ number: Id, title: Text, awaitedBy: OrNull(Id) })),
});
export type OpenedGame = Type.Static<typeof LaneGame>;

export const TournamentFact = Type.Union([
  eventOf("described", { name: Text, date: Text, rules: Rules }),
  eventOf("event-set", { id: Id, rules: Shape({ name: Text, teamSize: Whole, stages: List(Stage), ...Contest }) }),
  eventOf("event-removed", { event: Id }),
  eventOf("bowlers-set", { bowlers: List(Bowler) }),
  eventOf("bowler-named", { bowlerId: BowlerId, name: Text }),
  eventOf("entries-set", { event: Id, entries: List(Entry) }),
  eventOf("entry-removed", { event: Id, entry: Id }),
  eventOf("squad-set", { squad: Squad }),
  eventOf("squad-removed", { squad: Id }),
  /** Who bowls in a stage, from the top seed down. Null takes that back. */
  eventOf("field-set", { ...inStage, field: OrNull(List(Id)) }),
  eventOf("met", { ...inStage, match: Id, entries: List(Id) }),
  eventOf("match-cleared", { ...inStage, match: Id }),
  eventOf("typed", { ...inStage, entry: Id, match: OrNull(Id), games: List(List(Score)) }),
  eventOf("rolled-off", { ...inStage, id: Id, match: OrNull(Id), scores: List(Shape({ entry: Id, score: Whole })) }),
  eventOf("roll-off-removed", { ...inStage, id: Id }),
  eventOf("flag-accepted", { ...inStage, match: OrNull(Id), instead: List(Id) }),
  eventOf("game-opened", { game: LaneGame }),
  /** Where a game is, and the lines that have changed. `lanes` is empty once it has left them. */
  eventOf("lane-reported", {
    gameId: Id,
    lanes: List(Id),
    lines: List(Shape({ ...Line.properties, score: Score, removed: Optional(Flag) })),
  }),
  eventOf("game-dropped", { gameId: Id }),
]);
export type TournamentFact = Type.Static<typeof TournamentFact>;
export type FactOf<Type> = Extract<TournamentFact, { type: Type }>;
