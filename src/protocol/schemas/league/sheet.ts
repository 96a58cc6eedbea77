import Type from "typebox";
import type { LeagueRules as Rules } from "../../../league/index.ts";
import { MAX_GAMES, MAX_SLOTS } from "../../../league/league.ts";
import { Exactly, Id, LaneNumber, List, OrNull } from "../common.ts";
import { LeagueRules, WeekNumber } from "./facts.ts";

// What the engine of `pinfall/league` works out. A house gives the ids of teams and bowlers beside their names.

const { Optional } = Type;
const Whole = Type.Integer();
const Points = Type.Number();
const Text = Type.String();
const ByGame = (description: string) => List(OrNull(Whole), { description });

export const Score = Type.Union([
  Whole,
  Type.Enum(["absent", "vacant"]),
  Exactly({ pins: Whole, missedFrames: Whole }),
  Type.Null(),
]);

export const lineFields = {
  slot: Type.Integer({ minimum: 1, maximum: MAX_SLOTS }),
  games: List(Score, { maxItems: MAX_GAMES }),
};

const Why = Type.Object({ average: Text, handicap: Text }, { description: "How each was worked out" });
const ratingFields = { average: Whole, handicap: Whole, why: Why };

const Rating = Type.Object({
  ...ratingFields,
  isNew: Optional(Type.Literal(true, { description: "The bowler came into the night without an average" })),
  ifAbsent: Optional(Type.Object(ratingFields, { description: "What a missed game is rated at, if not at this" })),
});

/** A spreadsheet's sheet has no ids, so there each schema of ids is optional. */
function sheetWith<Key extends Type.TSchema, KeyOrNull extends Type.TSchema>(id: Key, idOrNull: KeyOrNull) {
  const ofTeam = { teamId: id, team: Text };
  const named = { id, name: Text };

  const Line = Type.Object({
    bowlerId: idOrNull,
    bowler: OrNull(Text, { description: "Null for a vacancy" }),
    ...lineFields,
    rating: OrNull(Rating),
    counted: ByGame("What each game counts for the team, without handicap"),
    handicaps: List(Whole),
    why: List(OrNull(Text), { description: "For each game that counts for something other than its pins, the reason" }),
  });

  const TeamResult = Type.Object({
    ...ofTeam,
    lane: LaneNumber,
    games: ByGame("Each game's total with handicap: 0 if it was forfeited, and null until it is bowled"),
    scratch: ByGame("The same without handicap"),
    series: Whole,
    forfeited: List(Whole, { description: "The numbers of the games forfeited" }),
    points: Points,
    lost: Points,
    unearned: Points,
    linePoints: List(Points, { description: "What each of its lines has won slot against slot" }),
    why: List(Text),
    lines: List(Line),
  });

  const match = Type.Object({
    week: WeekNumber,
    complete: Type.Boolean(),
    playoff: Optional(Type.Literal(true, { description: "Its points do not count in the standings" })),
    teams: List(TeamResult),
  });

  const Standings = List(
    Type.Object({
      ...ofTeam,
      place: Whole,
      playoffPlace: Optional(
        Type.Integer({ description: "Among teams level on points, if a playoff has placed them" }),
      ),
      division: OrNull(Text),
      won: Points,
      lost: Points,
      unearned: Points,
      percentage: OrNull(Type.Number(), { description: "Of the points on offer. Null before any are." }),
      pins: Type.Integer({ description: "With handicap" }),
      scratchPins: Whole,
      why: Text,
    }),
  );

  const Bowler = Type.Object({
    ...named,
    teamId: idOrNull,
    team: OrNull(Text, { description: "Null for a substitute who is on no roster" }),
    category: OrNull(Text),
    games: Whole,
    pins: Whole,
    points: Type.Number({ description: "Won slot against slot" }),
    average: OrNull(Whole, { description: "For the next night. Null until the bowler has one." }),
    handicap: OrNull(Whole),
    held: Type.Boolean({ description: "The average is a locked or an entering one, in place of the bowler's games" }),
    enteringAverage: OrNull(Whole),
    highGame: OrNull(Whole),
    highSeries: OrNull(Whole),
    why: OrNull(Why),
  });

  const Best = List(Type.Object({ ...named, score: Whole, week: WeekNumber }));
  const Highs = Type.Object({ scratchGame: Best, scratchSeries: Best, handicapGame: Best, handicapSeries: Best });

  const sheet = Type.Object({
    week: Type.Integer({ description: "The last week that is counted, or 0 before the first" }),
    rules: Type.Unsafe<Rules>(LeagueRules),
    standings: Standings,
    divisions: List(Type.Object({ name: OrNull(Text), standings: Standings })),
    segments: List(Type.Object({ firstWeek: WeekNumber, lastWeek: Whole, standings: Standings }), {
      description: "Of a split season, every segment so far",
    }),
    matches: List(match),
    bowlers: List(Bowler),
    highs: Type.Object({ teams: Highs, bowlers: Highs }),
    categories: List(Type.Object({ name: Text, highs: Highs })),
    mostImproved: List(Type.Object({ ...named, from: Whole, to: Whole, gain: Whole })),
    adjustments: List(Type.Object({ ...ofTeam, week: WeekNumber, points: Points, lost: Optional(Points), note: Text })),
  });
  return { match, sheet };
}

export const { match: NamedMatch, sheet: NamedSheet } = sheetWith(Id, OrNull(Id));
export type NamedMatch = Type.Static<typeof NamedMatch>;
export type NamedSheet = Type.Static<typeof NamedSheet>;

export const SheetOfFile = sheetWith(Optional(Id), Optional(OrNull(Id))).sheet;
