import Type from "typebox";
import { Day, Exactly, Id, LaneNumber, List, Rules } from "../../protocol/schemas/common.ts";
import { Ball, Entrant, LeagueMatch, PlayerChange } from "../../protocol/schemas/games.ts";
import { eventOf } from "../ledger/event.ts";

// These are stored, and exported as they are. A released shape may gain an optional field, and may not change otherwise.

const Roll = Exactly({ id: Id, ball: Ball });
export type Roll = Type.Static<typeof Roll>;

const Lanes = List(LaneNumber, { maxItems: 2 });

const Seat = Exactly({
  ...PlayerChange.properties,
  id: Id,
  name: Entrant.properties.name,
  blind: Type.Optional(Entrant.properties.blind),
  /** Only from the Django service, where they did not follow from the player's id. */
  frameIds: Type.Optional(Type.Array(Id)),
});
export type Seat = Type.Static<typeof Seat>;

export const GameEvent = Type.Union([
  eventOf("started", {
    rules: Rules,
    date: Day,
    lanes: Lanes,
    players: Type.Array(Seat, { minItems: 1 }),
    match: Type.Optional(LeagueMatch),
    /** Names the row of a file that the game came from, so that it is imported once. */
    source: Type.Optional(Type.String()),
  }),
  eventOf("bowled", { playerId: Id, roll: Roll }),
  eventOf("undone", { playerId: Id, roll: Roll }),
  eventOf("corrected", { playerId: Id, frame: Type.Integer({ minimum: 1, maximum: 10 }), rolls: Type.Array(Roll) }),
  eventOf("entered", { playerId: Id, rolls: Type.Array(Roll) }),
  eventOf("player-added", { player: Seat }),
  eventOf("player-changed", { playerId: Id, change: PlayerChange }),
  /** `before` and `after` are the misses that stand for frames not bowled. */
  eventOf("attendance-marked", {
    playerId: Id,
    change: Type.Omit(Seat, ["id"]),
    before: Type.Array(Roll),
    after: Type.Array(Roll),
  }),
  eventOf("player-removed", { playerId: Id }),
  eventOf("moved", { lanes: Lanes }),
  eventOf("left-lane", {}),
  eventOf("abandoned", {}),
]);
export type GameEvent = Type.Static<typeof GameEvent>;
