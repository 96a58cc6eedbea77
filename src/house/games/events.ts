import Type from "typebox";
import { BowlerId, eventOf, Flag, Id, List, Optional, OrNull, Shape, Text, Whole } from "../ledger/stored.ts";
import { Origin } from "./origin.ts";

// These are stored, and exported as they are. A released shape may gain an optional field, and may not change otherwise.

const Ball = Shape({
  pins: Whole,
  standing: Optional(List(Whole)),
  foul: Optional(Flag),
  split: Optional(Flag),
  letter: Optional(Type.Enum(["HP", "H2", "HS", "C", "A", "L", "R"])),
  /** In kilometres an hour. */
  speed: Optional(Type.Number()),
});

export const Roll = Shape({ id: Id, ball: Ball });
export type Roll = Type.Static<typeof Roll>;

/** Says of a ball that its lane saw it, and that nobody entered it by hand. */
const Sighted = Shape({
  id: Id,
  lane: Id,
  /** When the ball passed, by the driver's clock. */
  at: Whole,
  /** What a person said of it, if the lane asked. */
  answer: Optional(Type.Enum(["accepted", "mended"])),
});
export type Sighted = Type.Static<typeof Sighted>;

/** A game's place in a competition. The ids say what it belongs to, and the rest is for screens to show. */
export const Fixture = Shape({
  owner: Shape({ kind: Text, id: Id }),
  /** The owner's id of the week or round. */
  round: Id,
  title: Shape({
    name: Text,
    round: Whole,
    game: Whole,
    of: Whole,
    /** Names a round that does not go by its number. */
    label: Optional(Text),
    /** The lanes of these bowlers' next game, and who bowls here after them. */
    goingTo: Optional(List(Id)),
    comingNext: Optional(List(Text)),
    /** Its screens show no forecasts until the lane asks. Before format 3 every competition's game showed them. */
    hidesForecasts: Optional(Flag),
  }),
  /** Format 1 stored the names of the sides, and not their ids. */
  sides: List(Shape({ id: OrNull(Id), name: Text, forfeited: Flag })),
});
export type Fixture = Type.Static<typeof Fixture>;

/** What a game's owner says of one line. */
export const Terms = Shape({
  /** Null for a vacancy. */
  name: OrNull(Text),
  team: OrNull(Text),
  handicap: Whole,
  /** What a whole missed game scores. Null for a player who misses no frame. */
  absentScore: OrNull(Whole),
  /** The game waits for this player, even while skipped. */
  awaited: Flag,
  /** A score that counts in place of whatever is bowled here. */
  typed: OrNull(Shape({ bowlerId: OrNull(BowlerId), name: OrNull(Text), score: Whole })),
});
export type Terms = Type.Static<typeof Terms>;

const Attendance = Shape({
  status: Type.Enum(["present", "absent", "vacant", "late", "injured"]),
  /** For a late player. */
  missedFrames: Optional(Whole),
});
export type Attendance = Type.Static<typeof Attendance>;

export const LineChange = Shape({
  name: Optional(Text),
  bowlerId: Optional(OrNull(BowlerId)),
  handicap: Optional(Whole),
  team: Optional(OrNull(Text)),
  baker: Optional(OrNull(List(Text))),
  skipped: Optional(Flag),
});
export type LineChange = Type.Static<typeof LineChange>;

/** The house or the game's owner made the change, so no scorer can take it back. */
const automatic = Optional(Flag);

const NewLine = Shape({
  ...LineChange.properties,
  id: Id,
  name: Terms.properties.name,
  /** Which of the game's sides the line counts for, from 0. */
  side: Optional(Whole),
  attendance: Optional(Attendance),
  terms: Optional(Terms),
  /** Only from the Django service, where they did not follow from the player's id. */
  frameIds: Optional(List(Id)),
});
export type NewLine = Type.Static<typeof NewLine>;

export const startedFields = {
  rules: Text,
  date: Text,
  lanes: List(Id),
  /** Names the row of a file that the game came from, so that it is imported once. */
  source: Optional(Text),
};

export const GameEvent = Type.Union([
  eventOf("started", {
    ...startedFields,
    /** Null if the file that the game came from gave none. */
    date: OrNull(Text),
    origin: Optional(Origin),
    players: List(NewLine),
    /** Without one, everybody bowls on one lane. */
    order: Optional(Type.Enum(["lane", "sides", "squad"])),
    fixture: Optional(Fixture),
    /** The classic routes made it, here or in the Django service. */
    classic: Optional(Flag),
  }),
  eventOf("bowled", { playerId: Id, roll: Roll, sighted: Optional(Sighted) }),
  eventOf("undone", { playerId: Id, roll: Roll }),
  eventOf("corrected", { playerId: Id, frame: Type.Integer({ minimum: 1, maximum: 10 }), rolls: List(Roll) }),
  eventOf("entered", { playerId: Id, rolls: List(Roll) }),
  eventOf("player-added", { player: NewLine, automatic }),
  eventOf("player-changed", { playerId: Id, change: LineChange, automatic }),
  /** Only an upgrade writes this, for a line of format 1 whose side or bowler went by a name. */
  eventOf("player-identified", { playerId: Id, side: OrNull(Whole), bowlerId: OrNull(BowlerId) }),
  eventOf("attendance-marked", {
    playerId: Id,
    attendance: Attendance,
    change: LineChange,
    automatic,
    // Only an upcast of format 1 has these two.
    terms: Optional(Terms),
    dropsFilledFrames: Optional(Flag),
  }),
  eventOf("player-left", { playerId: Id }),
  eventOf("player-rejoined", { playerId: Id }),
  eventOf("player-removed", { playerId: Id, automatic }),
  /** Takes back a player's last action other than a ball. */
  eventOf("taken-back", { playerId: Id, change: LineChange }),
  /** The owner's word on the game and on the lines that change. Without a fixture, the game has no owner any more. */
  eventOf("restated", { fixture: OrNull(Fixture), lines: List(Shape({ playerId: Id, terms: Terms })) }),
  eventOf("moved", { lanes: List(Id) }),
  eventOf("redated", { date: Text }),
  eventOf("forecasts-switched", { on: Flag }),
  eventOf("left-lane", {}),
  eventOf("abandoned", {}),
]);
export type GameEvent = Type.Static<typeof GameEvent>;
