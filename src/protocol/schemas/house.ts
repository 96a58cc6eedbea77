import Type from "typebox";
import type { PlayEvent } from "../events.ts";
import { Exactly, Id, LaneNumber, Moment, Name, OrNull } from "./common.ts";
import { Game } from "./games.ts";
import { SHOWN_SETTINGS } from "./settings.ts";

export const Competition = Exactly({ kind: Type.Enum(["league", "tournament"]), id: Id });
export type Competition = Type.Static<typeof Competition>;

export const House = Type.Object(
  {
    ...SHOWN_SETTINGS,
    isNew: Type.Boolean({ description: "Nobody has set the house up, or begun to use it" }),
    keyRequired: Type.Boolean(),
    role: Type.Enum(["desk", "counter", "official", "lane", "spectator"], {
      description: "What this request's key may do. The desk's key is the owner's.",
    }),
    signedInAs: OrNull(Type.String(), { description: "The name under which this request's changes would be recorded" }),
    hasStaff: Type.Boolean(),
    lane: OrNull(LaneNumber, { description: "The lane of a lane's key" }),
    competition: OrNull(Competition, { description: "The competition of an official's key" }),
    hasLeagues: Type.Boolean(),
    hasTournaments: Type.Boolean(),
    demo: Type.Boolean({ description: "The bowlers are simulated, and nothing is kept" }),
    addresses: Type.Array(Type.String(), {
      description: "Where other devices reach this server. Only a request from its own machine is told.",
    }),
  },
  { title: "House", description: "The house, and the caller's place in it" },
);
export type House = Type.Static<typeof House>;

export const Lane = Type.Object(
  { lane: LaneNumber, game: OrNull(Game) },
  { title: "Lane", description: "A lane and its current game" },
);
export type Lane = Type.Static<typeof Lane>;

export const Lanes = Type.Object({ lanes: Type.Array(Lane) }, { title: "Lanes", description: "Every lane" });
export type Lanes = Type.Static<typeof Lanes>;

export const Destination = Exactly({ lane: LaneNumber }, { examples: [{ lane: 2 }] });

export const NewKey = Exactly(
  { lane: LaneNumber, label: Type.Optional(Name) },
  { examples: [{ lane: 1, label: "Tablet" }] },
);
export type NewKey = Type.Static<typeof NewKey>;

const Key = Type.Object({ id: Id, lane: LaneNumber, label: OrNull(Type.String()), issuedAt: Moment });
export type Key = Type.Static<typeof Key>;

export const NewOfficialKey = Exactly(
  { competition: Competition, label: Type.Optional(Name) },
  { examples: [{ competition: { kind: "league", id: 1 }, label: "Secretary" }] },
);
export type NewOfficialKey = Type.Static<typeof NewOfficialKey>;

const OfficialKey = Type.Object({ id: Id, competition: Competition, label: OrNull(Type.String()), issuedAt: Moment });
export type OfficialKey = Type.Static<typeof OfficialKey>;

export const IssuedOfficialKey = Type.Object(
  { ...OfficialKey.properties, secret: Type.String() },
  { title: "IssuedOfficialKey", description: "A competition's key. Its secret is shown only now." },
);
export type IssuedOfficialKey = Type.Static<typeof IssuedOfficialKey>;

export const Keys = Type.Object(
  { keys: Type.Array(Key), officials: Type.Array(OfficialKey) },
  { title: "Keys", description: "The lanes' keys and the officials', without their secrets" },
);
export type Keys = Type.Static<typeof Keys>;

export const IssuedKey = Type.Object(
  { ...Key.properties, secret: Type.String() },
  { title: "IssuedKey", description: "The key. Its secret is shown only now." },
);
export type IssuedKey = Type.Static<typeof IssuedKey>;

export interface RunningLine {
  /** The id of its team in a league, or of its entry in a tournament. */
  readonly side: number | null;
  readonly bowlerId: number | null;
  /** What the line scores if no more pins fall, without handicap. */
  readonly pins: number;
  /** The frame that it has reached, or null once it is over. */
  readonly frame: number | null;
}

/** A league's or a tournament's game in progress, in brief. */
export interface RunningGame {
  readonly competition: Competition;
  /** Tells the competition's weeks, squads and stages apart. */
  readonly round: number;
  readonly number: number;
  readonly lines: readonly RunningLine[];
}

/** What the live socket sends. A lane's game always comes before the message that names it. */
export type LiveMessage =
  | { readonly type: "game"; readonly game: Game }
  | { readonly type: "no-game"; readonly gameId: number }
  /** With `unanswered`, so many balls that the lane saw wait for an answer, and its sheet is behind its deck. */
  | { readonly type: "lane"; readonly lane: number; readonly gameId: number | null; readonly unanswered?: number }
  /** The health of a lane's driver has changed. */
  | { readonly type: "driver"; readonly lane: number }
  | { readonly type: "running"; readonly gameId: number; readonly game: RunningGame | null }
  | { readonly type: "league" }
  | { readonly type: "standings"; readonly leagueId: number }
  | { readonly type: "tournament"; readonly tournamentId: number }
  | { readonly type: "bowler"; readonly bowlerId: number }
  | { readonly type: "book"; readonly leagueId: number }
  | { readonly type: "list"; readonly list: "leagues" | "floor" | "tournaments" }
  | { readonly type: "event"; readonly event: PlayEvent }
  | { readonly type: "settings" }
  | { readonly type: "heartbeat" };

const Alert = Type.Object({ code: Type.String(), message: Type.String() });
export type Alert = Type.Static<typeof Alert>;

export const Alerts = Type.Object({ alerts: Type.Array(Alert) }, { title: "Alerts" });
export type Alerts = Type.Static<typeof Alerts>;
