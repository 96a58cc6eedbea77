import Type from "typebox";
import { MAX_PARTY_SIZE, MAX_VISIT_GAMES } from "../limits.ts";
import { Day, Exactly, Id, LaneNumber, Minutes, Moment, Name, OrNull, Rules } from "./common.ts";
import { Lineup } from "./games.ts";

export const VisitLength = Exactly(
  {
    games: Type.Optional(Type.Integer({ minimum: 1, maximum: MAX_VISIT_GAMES })),
    minutes: Type.Optional(Minutes),
    open: Type.Optional(Type.Literal(true, { description: "Until the lane is closed" })),
  },
  { description: "Exactly one of its fields", examples: [{ games: 2 }, { minutes: 30 }, { open: true }] },
);
export type VisitLength = Type.Static<typeof VisitLength>;

export const LaneOpening = Exactly(
  { ...Lineup.properties, visit: Type.Optional(VisitLength) },
  {
    description: "With a `visit`, which only the desk may give, a new party takes the lane",
    examples: [
      { players: [{ name: "Ann", handicap: 20 }, { name: "Ben" }] },
      { players: [{ name: "Ann" }], visit: { minutes: 60 } },
    ],
  },
);
export type LaneOpening = Type.Static<typeof LaneOpening>;

const Visit = Type.Object({
  startedAt: Moment,
  game: Type.Integer({ description: "Which game of the visit is on the lane, from 1" }),
  games: OrNull(Type.Integer(), { description: "How many it is for, if it is for so many games" }),
  endsAt: OrNull(Moment, { description: "When its time is up, if it is for so many minutes" }),
  lastFrame: OrNull(Type.Integer(), { description: "Once its time is up, the frame that it may still finish" }),
  over: Type.Boolean({ description: "It has no further game to start" }),
  estimatedFinish: Type.String({ ...Moment, description: "For an open visit, that of the game on the lane" }),
});
export type Visit = Type.Static<typeof Visit>;

export const Hold = Type.Union([
  Type.Object({ bookingId: Id, name: Type.String({ description: "It never says who booked" }) }),
  Type.Object({ leagueId: Id, name: Type.String(), week: Id }),
  Type.Object({ tournamentId: Id, name: Type.String(), squad: Id }),
]);
export type Hold = Type.Static<typeof Hold>;

const CallReason = Type.Enum(["help", "pins", "ball", "more"], {
  description: "The lane wants help, has stuck pins, has lost a ball, or would like to bowl more",
});
export type CallReason = Type.Static<typeof CallReason>;

export const NewCall = Exactly({ reason: Type.Optional(CallReason) }, { examples: [{ reason: "pins" }] });

export const LaneUse = Type.Object(
  {
    lane: LaneNumber,
    now: Type.String({ ...Moment, description: "By the server's clock" }),
    state: Type.Enum(["free", "playing", "between-games"], {
      description: "A lane is free when it is closed, or its party has finished all that it came for",
    }),
    takesNewParty: Type.Boolean({ description: "It is in order, and is free or its party's time is up" }),
    visit: OrNull(Visit),
    bookingId: OrNull(Id, { description: "The booking that the party on the lane was checked in from" }),
    call: OrNull(Type.Object({ reason: CallReason, since: Moment }), { description: "The lane waits for the desk" }),
    outOfOrder: OrNull(Type.Object({ reason: OrNull(Type.String()) })),
    heldFor: OrNull(Hold, { description: "A booking, a league or a squad that holds the lane now, and is not on it" }),
    next: OrNull(Type.Object({ hold: Hold, from: Moment, until: Moment }), {
      description: "The first that is to have the lane at a set time in the next 12 hours",
    }),
    selfService: Type.Boolean({ description: "The house lets a lane's key open its lane for a new party" }),
  },
  { title: "LaneUse", description: "Who has a lane, and for how long" },
);
export type LaneUse = Type.Static<typeof LaneUse>;

export const Floor = Type.Object(
  { lanes: Type.Array(LaneUse) },
  { title: "Floor", description: "Who has each lane, and for how long" },
);
export type Floor = Type.Static<typeof Floor>;

export const SelfService = Exactly({ on: Type.Boolean() }, { examples: [{ on: true }] });

export const Fault = Exactly({ reason: Type.Optional(Name) }, { examples: [{ reason: "Ball return" }] });

export const NewParty = Exactly(
  {
    name: Name,
    size: Type.Integer({ minimum: 1, maximum: MAX_PARTY_SIZE }),
    visit: Type.Optional(VisitLength),
    rules: Type.Optional(Rules),
  },
  { examples: [{ name: "Okafor", size: 4, visit: { games: 2 } }] },
);
export type NewParty = Type.Static<typeof NewParty>;

export const Seating = Exactly(
  {
    lane: Type.Optional(Type.Integer({ ...LaneNumber, description: "By default, the first that is free" })),
    rules: Type.Optional(Rules),
  },
  { examples: [{}, { lane: 3 }] },
);
export type Seating = Type.Static<typeof Seating>;

const placeInLine = {
  id: Type.Integer({ ...Id, description: "Also the party's number on the lobby's screen" }),
  size: Type.Integer(),
  estimatedStart: OrNull(Moment, { description: "Null if every lane is held or out of order" }),
  lane: OrNull(LaneNumber, { description: "A lane that is free for it now" }),
};

export const Party = Type.Object(
  { ...placeInLine, name: Type.String(), visit: VisitLength, since: Moment },
  { title: "Party", description: "A party on the waiting list" },
);
export type Party = Type.Static<typeof Party>;

const LobbyShows = Type.Enum(["nothing", "numbers", "names"], { description: "What anybody may see of the list" });
export type LobbyShows = Type.Static<typeof LobbyShows>;

export const WaitingList = Type.Object(
  { parties: Type.Array(Party), lobbyShows: LobbyShows },
  { title: "WaitingList", description: "The parties that wait, in order" },
);
export type WaitingList = Type.Static<typeof WaitingList>;

export const LobbyChoice = Exactly({ shows: LobbyShows }, { examples: [{ shows: "numbers" }] });

export const Lobby = Type.Object(
  { shows: LobbyShows, parties: Type.Array(Type.Object({ ...placeInLine, name: OrNull(Type.String()) })) },
  { title: "Lobby", description: "As much of the waiting list as the desk shows" },
);
export type Lobby = Type.Static<typeof Lobby>;

export const UsageQuery = Exactly({
  from: Type.Optional(Type.String({ format: "date", description: "By default, six days before `to`" })),
  to: Type.Optional(Type.String({ ...Day, description: "By default, today" })),
});
export type UsageQuery = Type.Static<typeof UsageQuery>;

const UsageRow = Type.Object({
  date: Day,
  lane: LaneNumber,
  kind: Type.String({ description: "`open`, `games` or `minutes` for a visit, or the kind of competition: `league`" }),
  games: Type.Integer({ description: "One for each line of a sheet that has a ball in it" }),
  hours: Type.Number(),
});
export type UsageRow = Type.Static<typeof UsageRow>;

export const Usage = Type.Object(
  { from: Day, to: Day, rows: Type.Array(UsageRow) },
  { title: "Usage", description: "Games and hours by day, lane and kind of play" },
);
export type Usage = Type.Static<typeof Usage>;
