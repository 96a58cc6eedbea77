import Type from "typebox";
import { DOUBTS } from "../../../bowling/deck-reading.ts";
import { MAX_SIGHTING_PICTURE_BYTES } from "../../limits.ts";
import { Exactly, Id, LaneNumber, List, Moment, OrNull } from "../common.ts";
import { Game, NewBall } from "../games.ts";

const Count = Type.Integer({ minimum: 0 });
const Doubt = Type.Enum([...DOUBTS]);
const Pin = Type.Integer({ minimum: 1, maximum: 10 });
const EACH_ONCE = { maxItems: 10, uniqueItems: true };
const Standing = OrNull(List(Pin, EACH_ONCE), {
  description: "The pins that were left standing, or null if the deck could not be seen",
});

const StartedAt = Type.String({
  ...Moment,
  description: "The game's own, which tells it from a game with the same id in another house or a restored one",
});

export const Sighting = Exactly(
  {
    standing: Standing,
    sure: Type.Boolean(),
    doubt: Type.Optional(Doubt),
    standingBefore: Type.Optional(
      List(Pin, {
        ...EACH_ONCE,
        description: "The pins that the ball met. If the sheet has others, the console asks.",
      }),
    ),
    speed: Type.Optional(Type.Number({ description: "In km/h. One that no ball can have is left out of the game." })),
    at: Type.String({ ...Moment, description: "When the ball passed", examples: ["2026-03-04T19:30:00Z"] }),
    basis: OrNull(Exactly({ gameId: Id, version: Id, startedAt: Type.Optional(StartedAt) }), {
      description:
        "The lane's game as the driver had last heard of it when the ball passed, or null if it knew of none",
    }),
    picture: Type.Optional(
      Type.String({ maxLength: Math.ceil(MAX_SIGHTING_PICTURE_BYTES / 3) * 4, description: "A JPEG, in base64" }),
    ),
  },
  { examples: [{ standing: [7, 10], sure: true, at: "2026-03-04T19:30:00Z", basis: { gameId: 1, version: 1 } }] },
);
export type Sighting = Type.Static<typeof Sighting>;

const Unanswered = Type.Integer({ minimum: 0, description: "How many of the lane's balls wait for an answer" });

export const SightingOutcome = Type.Object(
  {
    id: Id,
    outcome: Type.Enum(["scored", "asked", "waiting", "not-scored"]),
    unanswered: Unanswered,
    game: OrNull(Game, { description: "The lane's game after the sighting, or null if the lane is closed" }),
  },
  { title: "SightingOutcome" },
);
export type SightingOutcome = Type.Static<typeof SightingOutcome>;

const placeFields = { playerId: Id, frame: Id, ball: Id };

export const SightingAnswer = Exactly(
  {
    answer: Type.Enum(["accept", "mend", "no-ball", "already-entered"]),
    ball: Type.Optional(Type.Object(NewBall.properties, { additionalProperties: false, description: "For `mend`" })),
    turn: Type.Optional(
      Exactly(placeFields, { description: "The question's `turn`. If that has moved on, no ball is scored." }),
    ),
    through: Type.Optional(
      Type.Integer({ ...Id, description: "Drops those that wait behind it too, up to the one with this id" }),
    ),
  },
  { examples: [{ answer: "accept" }] },
);
export type SightingAnswer = Type.Static<typeof SightingAnswer>;

const seenFields = { id: Id, at: Moment, standing: Standing };
const Picture = OrNull(Type.String(), { description: "The address of its picture, if there is one" });

const Question = Type.Object({
  ...seenFields,
  reason: Type.Enum(["unsure", "does-not-fit", "changed", "nobody-up", "out-of-order", "out-of-step"]),
  doubt: OrNull(Doubt),
  turn: OrNull(Type.Object(placeFields), { description: "Whose ball it would be" }),
  ball: OrNull(Type.Object(NewBall.properties), { description: "What `accept` would score" }),
  picture: Picture,
  behind: List(Type.Object({ ...seenFields, mayBeEntered: Type.Boolean() }), {
    description: "The balls that wait behind it, in order. One that was thrown before a change by hand `mayBeEntered`.",
  }),
});
export type Question = Type.Static<typeof Question>;

const Device = Exactly({
  kind: Type.Enum(["board", "camera", "program"]),
  trouble: OrNull(Type.String({ maxLength: 1000 }), { description: "What is wrong with it, as a sentence" }),
});
const reportFields = {
  devices: List(Device, { maxItems: 10 }),
  unsent: Type.Integer({ minimum: 0, description: "How many balls the driver still has to send" }),
};

export const DriverReport = Exactly(reportFields, {
  examples: [{ devices: [{ kind: "board", trouble: null }], unsent: 0 }],
});
export type DriverReport = Type.Static<typeof DriverReport>;

const DriverHealth = Type.Object({
  status: Type.Enum(["working", "trouble", "down"]),
  lastHeard: Moment,
  ...reportFields,
});
export type DriverHealth = Type.Static<typeof DriverHealth>;

const Driver = OrNull(DriverHealth, { description: "Null if this server has heard of none since it started" });

export const LaneScoring = Type.Object(
  {
    lane: LaneNumber,
    driver: Driver,
    question: OrNull(Question),
    lastSighted: OrNull(Type.Object({ gameId: Id, ...placeFields }), {
      description: "The last ball on the lane, if the lane saw it",
    }),
  },
  { title: "LaneScoring" },
);
export type LaneScoring = Type.Static<typeof LaneScoring>;

const UnscoredBall = Type.Object({
  ...seenFields,
  reason: Type.Enum(["lane-closed", "game-over", "unanswered"]),
});
export type UnscoredBall = Type.Static<typeof UnscoredBall>;

const WatchedLane = Type.Object({
  lane: LaneNumber,
  driver: Driver,
  unanswered: Unanswered,
  unscored: List(UnscoredBall),
});
export type WatchedLane = Type.Static<typeof WatchedLane>;

export const Drivers = Type.Object(
  { lanes: List(WatchedLane, { description: "Those that have a driver, a question or a ball that was not scored" }) },
  { title: "Drivers" },
);

export const UnscoredClearing = Exactly(
  { through: Type.Integer({ ...Id, description: "The id of the last ball to clear, so that none goes unseen" }) },
  { examples: [{ through: 1 }] },
);

const CorrectedBall = Type.Object({
  id: Id,
  at: Moment,
  gameId: Id,
  frame: Id,
  read: OrNull(Type.Integer(), { description: "The count that the lane scored, or null if it asked and was mended" }),
  pins: OrNull(Type.Integer(), { description: "The count on the sheet, or null if the ball was taken back" }),
  picture: Picture,
});
export type CorrectedBall = Type.Static<typeof CorrectedBall>;

export const Accuracy = Type.Object(
  {
    games: Type.Integer({ minimum: 0, description: "Of the lane's latest games, how many had a ball that it saw" }),
    scored: Type.Object({ right: Count, wrong: Count }, { description: "The balls that it scored unasked" }),
    asked: Type.Object({ right: Count, wrong: Count }, { description: "Those that it asked about" }),
    corrected: List(CorrectedBall, { description: "The latest that it had wrong. A lane's key is told of none." }),
  },
  { title: "Accuracy" },
);
export type Accuracy = Type.Static<typeof Accuracy>;
