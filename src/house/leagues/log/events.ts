import Type from "typebox";
import { BowlerId, eventOf, Flag, Id, List, Optional, OrNull, Shape, Text, Whole } from "../../ledger/stored.ts";

// These are stored, and exported as they are. A released shape may gain an optional field, and may not change otherwise.
// `week` and `team` are ids. A league's first weeks and teams take theirs from their places, from 1.

/** They come in halves. */
const Points = Type.Number();

const Rules = Type.Partial(
  Shape({
    discipline: Text,
    base: OrNull(Whole),
    percent: Whole,
    maxHandicap: OrNull(Whole),
    negativeHandicap: Flag,
    enteringGames: Whole,
    absentPenalty: Whole,
    vacantScore: Whole,
    gamePoints: Whole,
    seriesPoints: Whole,
    matchGamePoints: Whole,
    matchSeriesPoints: Whole,
    legalLineup: OrNull(Whole),
    byeMargin: Whole,
    minGames: Whole,
    segmentStarts: List(Whole),
    rollingGames: OrNull(Whole),
    rounding: Text,
    defaultAverage: OrNull(Whole),
    vacantHandicap: OrNull(Whole),
    newcomerScore: OrNull(Whole),
    absenteeWinsSlot: Flag,
    missedByePoints: Text,
    makeUps: Text,
    rankPoints: List(Points),
    absentPercent: OrNull(Whole),
    teamDifference: Flag,
    dropLimit: OrNull(Whole),
    categoryBases: List(Shape({ category: Text, base: Whole })),
    awards: OrNull(List(Shape({ kind: Text, mark: Optional(Whole), maxAverage: Optional(Whole) }))),
  }),
  { additionalProperties: false },
);

const Score = Type.Union([
  Whole,
  Type.Enum(["absent", "vacant"]),
  Shape({ pins: Whole, missedFrames: Whole }),
  Type.Null(),
]);

const team = { name: Text, roster: List(OrNull(BowlerId)) };
const schedule = { date: OrNull(Text), pairings: OrNull(List(Shape({ lane: Id, teams: List(Id) }))) };

const TypedNight = Shape({
  bowledOn: OrNull(Text),
  lines: List(Shape({ bowlerId: OrNull(BowlerId), slot: Id, games: List(Score) })),
});
export type TypedLine = Type.Static<typeof TypedNight>["lines"][number];

const Rating = Shape({ bowlerId: BowlerId, average: Whole, handicap: Whole });

export const LeagueEvent = Type.Union([
  eventOf("created", {
    name: Text,
    rules: Rules,
    gamesPerNight: Id,
    firstLane: Id,
    /** Without it, it is the size of most rosters. */
    lineupSize: Optional(Id),
    teams: List(Shape(team)),
    weeks: List(Shape(schedule)),
    /** A large league is stored over several commits, and nobody sees it until it is revealed. */
    unseen: Optional(Flag),
  }),
  /** Without `fromWeek`, rules and averages hold for the whole season. */
  eventOf("changed", { name: Optional(Text), rules: Optional(Rules), fromWeek: Optional(Id) }),
  eventOf("average-entered", {
    bowlerId: BowlerId,
    average: OrNull(Whole),
    fromWeek: Optional(Id),
    /** The week in which a scorer gave it, for a substitute. */
    onLanesIn: Optional(Id),
  }),
  /** `fromWeek` is null if every week has been bowled. Format 1 did not store it. */
  eventOf("team-changed", { team: Id, ...team, fromWeek: Optional(OrNull(Id)) }),
  eventOf("week-scheduled", { week: Id, ...schedule }),
  /** A team that was dropped comes back under its old id. Neither of these changes a week's pairings. */
  eventOf("team-added", { team: Id, ...team, fromWeek: Id }),
  eventOf("team-dropped", {
    team: Id,
    fromWeek: Id,
    /** Earlier weeks that it misses too, since they are put off until after it has left. */
    postponed: Optional(List(Id)),
  }),
  eventOf("lineup-sized", { size: Id, fromWeek: OrNull(Id) }),
  eventOf("week-added", { week: Id, after: Id, date: OrNull(Text) }),
  eventOf("week-removed", { week: Id }),
  /** To a date of its own, which it keeps when other nights move. */
  eventOf("week-postponed", { week: Id, date: Text }),
  eventOf("holidays-set", { dates: List(Text) }),
  eventOf("week-locked", { week: Id, locks: OrNull(List(Rating)) }),
  eventOf("scores-typed", { week: Id, team: Id, ...TypedNight.properties }),
  /** It replaces all the starting figures. They stand after so many weeks. */
  eventOf("start-entered", {
    weeks: Whole,
    bowlers: List(
      Shape({ bowlerId: BowlerId, games: Whole, pins: Whole, scores: Optional(List(Whole)), points: Optional(Points) }),
    ),
    teams: List(
      Shape({
        team: Id,
        won: Points,
        lost: Points,
        unearned: Optional(Points),
        pins: Optional(Whole),
        scratchPins: Optional(Whole),
      }),
    ),
  }),
  /** Teams and bowlers that it does not name stay where they are. */
  eventOf("groups-changed", {
    divisions: List(Shape({ team: Id, division: OrNull(Text) })),
    categories: List(Shape({ bowlerId: BowlerId, category: OrNull(Text) })),
  }),
  /** It replaces the team's adjustment in that week. One of no points takes it away. */
  eventOf("points-adjusted", { week: Id, team: Id, points: Points, lost: Points, note: Text }),
  eventOf("playoff-set", { week: Id, playoff: Flag }),
  /** `team` is the first of its match. Format 1 did not store the day. */
  eventOf("game-opened", { week: Id, team: Id, number: Id, gameId: Id, day: Optional(Text) }),
  eventOf("game-corrected", { week: Id, gameId: Id, bowlerId: OrNull(BowlerId) }),
  eventOf("game-deleted", { week: Id, gameId: Id }),
  eventOf("game-restored", { week: Id, team: Id, number: Id, gameId: Id, day: Optional(Text) }),

  // Nobody asks for these. They follow from other changes, in the same commit.
  /** The slots of a lanes' game that have changed. A score is null while it is being bowled. */
  eventOf("lane-reported", {
    week: Id,
    gameId: Id,
    onLane: Flag,
    slots: List(Shape({ side: Whole, slot: Id, bowlerId: OrNull(BowlerId), score: Score })),
  }),
  /** The game was changed while the league was in the bin, and is about to be looked at again. */
  eventOf("game-released", { week: Id, gameId: Id }),
  /** Bowlers who have come into a week since it was locked. */
  eventOf("ratings-held", { week: Id, rated: List(Rating), unrated: List(BowlerId) }),
  eventOf("revealed", {}),
  eventOf("bowler-renamed", { bowlerId: BowlerId }),
]);
export type LeagueEvent = Type.Static<typeof LeagueEvent>;

export type EventOf<Name> = Extract<LeagueEvent, { type: Name }>;

const FOLLOW_UPS = new Set(["lane-reported", "game-released", "ratings-held", "revealed", "bowler-renamed"]);

/** Whether somebody made this change to the league. Only those are in its history, and make an edit of it stale. */
export const isEdit = ({ type }: { readonly type: string }): boolean => !FOLLOW_UPS.has(type);
