import Type from "typebox";
import { NOTATIONS } from "../../bowling/index.ts";
import { FASTEST_BALL, SLOWEST_BALL } from "../../bowling/speed.ts";
import { TURN_ORDERS } from "../../bowling/turns.ts";
import { MAX_BAKER_BOWLERS, MAX_HANDICAP, MAX_PLAYERS } from "../limits.ts";
import { Day, Exactly, Id, LaneNumber, List, MadeBy, Moment, Name, OrNull, Paging, Rules } from "./common.ts";

const Pins = List(Type.Integer(), { maxItems: 10 });
const Handicap = Type.Integer({
  minimum: -MAX_HANDICAP,
  maximum: MAX_HANDICAP,
  description: "Pins added to the game",
  examples: [20],
});
const Baker = List(Name, {
  minItems: 1,
  maxItems: MAX_BAKER_BOWLERS,
  description: "Those who share this game, in Baker order",
});

const BallSpeed = Type.Number({
  minimum: SLOWEST_BALL,
  maximum: FASTEST_BALL,
  description: "In kilometres an hour, where it was measured. It is kept to two decimals.",
});

const ballFields = {
  pins: Type.Optional(Type.Integer({ description: "The count. It may be left out if `standing` is given." })),
  standing: Type.Optional(Pins),
  foul: Type.Optional(Type.Boolean()),
  split: Type.Optional(Type.Boolean({ description: "Circles a count whose pins are not known" })),
  letter: Type.Optional(Type.Enum(["HP", "H2", "HS", "C", "A", "L", "R"])),
  speed: Type.Optional(BallSpeed),
};

const Ball = Exactly({ ...ballFields, pins: Type.Integer() });

export const NewBall = Exactly(ballFields, { examples: [{ pins: 7 }] });
export type NewBall = Type.Static<typeof NewBall>;

export const PlayersBall = Exactly(
  { ...ballFields, playerId: Type.Optional(Type.Integer({ ...Id, description: "By default, whoever is up" })) },
  { examples: [{ pins: 7 }] },
);
export type PlayersBall = Type.Static<typeof PlayersBall>;

export const FrameCorrection = Exactly(
  { balls: Type.Array(NewBall, { maxItems: 3 }) },
  { examples: [{ balls: [{ pins: 7 }, { pins: 2 }] }] },
);

export const GameText = Exactly(
  {
    text: Type.String(),
    notation: Type.Optional(Type.Enum([...NOTATIONS])),
  },
  { examples: [{ text: "X 7/ 9- X -8 8/ -6 X X X81" }] },
);
export type GameText = Type.Static<typeof GameText>;

export const PlayerChange = Exactly(
  {
    name: Type.Optional(Name),
    bowlerId: Type.Optional(OrNull(Id, { description: "Whose history the game goes into. A guest has none." })),
    remember: Type.Optional(
      Type.Boolean({ description: "Gives the line to the bowler of this name, who is registered if new" }),
    ),
    handicap: Type.Optional(Handicap),
    team: Type.Optional(OrNull(Name)),
    baker: Type.Optional(OrNull(Baker)),
    skipped: Type.Optional(Type.Boolean({ description: "The turn passes over this player until it is false again" })),
  },
  { examples: [{ name: "Annie", handicap: 20 }] },
);
export type PlayerChange = Type.Static<typeof PlayerChange>;

export const NewPlayer = Exactly(
  {
    ...PlayerChange.properties,
    text: Type.Optional(Type.String({ description: "A game already bowled, in any notation" })),
  },
  { description: "It needs a `name` or a `bowlerId`", examples: [{ name: "Ann" }] },
);
export type NewPlayer = Type.Static<typeof NewPlayer>;

export const Lineup = Exactly(
  {
    rules: Type.Optional(Rules),
    players: Type.Array(NewPlayer, { minItems: 1, maxItems: MAX_PLAYERS }),
  },
  { examples: [{ players: [{ name: "Ann", handicap: 20 }, { name: "Ben" }] }] },
);
export type Lineup = Type.Static<typeof Lineup>;

export const NewGame = Exactly(
  { ...Lineup.properties, date: Type.Optional(Day) },
  { examples: [{ date: "2026-03-04", players: [{ name: "Ann", text: "X 7/ 9- X -8 8/ -6 X X X81" }] }] },
);
export type NewGame = Type.Static<typeof NewGame>;

export const GameDate = Exactly({ date: Day }, { examples: [{ date: "2026-03-04" }] });
export type GameDate = Type.Static<typeof GameDate>;

const Frame = Type.Object({
  number: Type.Integer(),
  balls: List(Ball),
  marks: List(Type.String()),
  result: OrNull(Type.Enum(["strike", "spare", "ten-box", "open"])),
  score: OrNull(Type.Integer()),
  total: OrNull(Type.Integer(), { description: "The running total, once the frame is settled" }),
});

export const Blind = Exactly(
  {
    kind: Type.Enum(["absent", "vacant", "late", "injured", "typed"]),
    frames: Type.Integer({ minimum: 1, maximum: 10 }),
    score: Type.Integer({ description: "For a whole game. Each of the frames adds a tenth of it to the total." }),
  },
  { description: "The frames that count for a player without being bowled here. A typed score counts for all ten." },
);
export type Blind = Type.Static<typeof Blind>;

const CompetitionGame = Type.Object(
  {
    kind: Type.Enum(["league", "tournament"]),
    id: Id,
    name: Type.String({ description: "Of the league, or of the tournament and its event" }),
    week: OrNull(Id, { description: "In a league" }),
    label: OrNull(Type.String(), { description: "In a tournament, the stage, with its squad or match" }),
    number: Type.Integer({ description: "Which game of the night or the series it is" }),
    of: Type.Integer(),
    goingTo: List(LaneNumber, { description: "Where these bowlers bowl their next game of qualifying" }),
    comingNext: List(Type.String(), { description: "Who moves onto these lanes, or waits for the winner" }),
  },
  { description: "The league or tournament that the game counts for" },
);
export type CompetitionGame = Type.Static<typeof CompetitionGame>;

const Player = Type.Object({
  id: Id,
  name: Name,
  bowlerId: OrNull(Id),
  handicap: Handicap,
  team: OrNull(Name),
  side: OrNull(Type.Integer(), { description: "In a match, which of its teams the player is in, from 0" }),
  baker: OrNull(Baker),
  skipped: Type.Boolean(),
  left: OrNull(
    Type.Object({ ballsForgone: Type.Integer({ description: "How many misses at the end of `frames` nobody threw" }) }),
    { description: "The player has left, and is not in the next game" },
  ),
  blind: OrNull(Blind),
  total: Type.Integer({ description: "The settled frames, without handicap" }),
  maximum: Type.Integer({ description: "The highest score still possible, without handicap" }),
  complete: Type.Boolean(),
  penalty: Type.Integer({ description: "What five-pin fouls have taken off the total" }),
  next: OrNull(
    Type.Object({
      frame: Type.Integer(),
      ball: Type.Integer(),
      pins: Type.Integer({ description: "How many pins stand" }),
      standing: OrNull(Pins, { description: "Which pins stand, where that is known" }),
      counts: List(Type.Integer(), { description: "Every legal count" }),
    }),
  ),
  frames: List(Frame),
});
export type Player = Type.Static<typeof Player>;

const Status = Type.Enum(["playing", "finished", "abandoned"]);
export type Status = Type.Static<typeof Status>;

const Turn = Type.Object({
  lane: OrNull(LaneNumber),
  playerId: Id,
  name: Type.String({ description: "In a Baker game, whose frame it is" }),
});

const ActionKind = Type.Enum([
  "ball",
  "correction",
  "whole-game",
  "addition",
  "removal",
  "edit",
  "skip",
  "resume",
  "leaving",
  "return",
  "attendance",
]);
export type ActionKind = Type.Static<typeof ActionKind>;

const Undoable = Type.Object({
  lane: LaneNumber,
  kind: ActionKind,
  playerId: Id,
  frame: OrNull(Type.Integer(), { description: "Of a ball or a correction" }),
});
export type Undoable = Type.Static<typeof Undoable>;

const LastSpeed = Type.Object({ lane: LaneNumber, playerId: Id, speed: BallSpeed });
export type LastSpeed = Type.Static<typeof LastSpeed>;

const TeamTotal = Type.Object({
  name: Type.String(),
  total: Type.Integer({ description: "With handicap" }),
  handicap: Type.Integer(),
  forfeited: Type.Boolean({ description: "Its league counts none of the total, for want of a legal lineup" }),
});
export type TeamTotal = Type.Static<typeof TeamTotal>;

const gameFields = {
  id: Id,
  rules: Rules,
  status: Status,
  date: OrNull(Day, { description: "Null for a game from a file that gave it no date" }),
  startedAt: Moment,
  lanes: List(LaneNumber, { description: "Where it is or was bowled: no lane, one, or a league's pair" }),
};

export const Game = Type.Object(
  {
    ...gameFields,
    version: Type.Integer({ description: "Rises with every change" }),
    ballVersion: Type.Integer({
      description: "The version that its latest ball made, or 0. No undo or correction raises it.",
    }),
    etag: Type.String({ description: "As in the ETag header, for If-Match" }),
    onLane: Type.Boolean({ description: "It is its lanes' current game" }),
    up: Type.Array(Turn, { description: "Who is up: one player, or on a pair one for each lane" }),
    undoable: Type.Array(Undoable, { description: "For each of its lanes, the action that would be taken back" }),
    lastSpeeds: Type.Optional(
      Type.Array(LastSpeed, {
        description: "For each of its lanes whose last ball has a speed. Absent if there is none.",
      }),
    ),
    order: Type.Enum([...TURN_ORDERS], { description: "Everybody on one lane, or two sides or a squad on a pair" }),
    forecasts: Type.Boolean({ description: "Whether its screens show forecasts" }),
    competition: OrNull(CompetitionGame),
    teams: Type.Array(TeamTotal),
    players: Type.Array(Player),
  },
  { title: "Game", description: "The game as it now stands" },
);
export type Game = Type.Static<typeof Game>;

const EarlierGames = List(OrNull(Type.Integer()), {
  description: "Each earlier game's score with handicap, from game 1 on, or null where there is none",
});

export const Series = Type.Object(
  {
    gameId: Id,
    players: List(Type.Object({ playerId: Id, games: EarlierGames })),
    teams: List(Type.Object({ name: Type.String(), games: EarlierGames }), { description: "As the game lists them" }),
  },
  { title: "Series", description: "What came before a game in its visit, its league's night, its squad or its match" },
);
export type Series = Type.Static<typeof Series>;

const GameSummary = Type.Object({
  ...gameFields,
  players: Type.Array(Type.Pick(Player, ["id", "name", "bowlerId", "total", "handicap", "complete"])),
});
export type GameSummary = Type.Static<typeof GameSummary>;

export const GameFilter = Exactly({
  bowler: Type.Optional(Id),
  name: Type.Optional(Type.String({ ...Name, description: "Any part of a bowler's or a guest's name" })),
  lane: Type.Optional(Type.Integer({ ...LaneNumber, description: "Any lane that the game has been on" })),
  status: Type.Optional(Status),
  date: Type.Optional(Day),
  from: Type.Optional(Day),
  to: Type.Optional(Day),
  ...Paging,
});
export type GameFilter = Type.Static<typeof GameFilter>;

export const GamePage = Type.Object(
  { games: Type.Array(GameSummary), next: OrNull(Id) },
  { title: "GamePage", description: "Games, the newest first" },
);
export type GamePage = Type.Static<typeof GamePage>;

export const History = Type.Object(
  {
    changes: Type.Array(
      Type.Object(
        { version: Type.Integer(), at: Moment, type: Type.String(), madeBy: MadeBy },
        { additionalProperties: true },
      ),
    ),
  },
  { title: "History", description: "Every change, the oldest first, with the facts of its type" },
);
export type History = Type.Static<typeof History>;
